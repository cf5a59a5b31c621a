#include "runner/compile/source_check.hpp"

#include <nlohmann/json.hpp>

#include "runner/support/json.hpp"
#include "runner/support/text.hpp"

namespace dojo {

std::vector<std::string> source_check_command(const Toolchain& toolchain, const std::string& file,
                                              const std::vector<std::string>& flags) {
  if (toolchain.source_check.empty()) return {};
  std::vector<std::string> argv{toolchain.source_check, file};
  argv.insert(argv.end(), flags.begin(), flags.end());
  return argv;
}

SourceReport read_source_report(const ProcessResult& process, const Limits& limits, bool sycl) {
  SourceReport report;
  const std::string output = valid_utf8(process.output);
  // The loader may have printed something first.
  const std::vector<std::string> lines = split_lines(output);
  const Json json = Json::parse(lines.empty() ? "" : lines.back(), nullptr, false);
  if (!process.succeeded() || !json.contains("findings")) {
    report.failure = "the source check " + valid_utf8(describe_ending(process, limits));
    if (!output.empty()) report.failure += ": " + shorten(trim(output), 600);
    return report;
  }
  for (const Json& finding : json["findings"]) {
    const Fault fault{finding.value("topic", ""), finding.value("file", ""),
                      finding.value("line", 0), finding.value("text", "")};
    if (finding["weight"] == "breaks" || (sycl && finding["weight"] == "sycl")) {
      report.faults.push_back(fault);
      continue;
    }
    const std::string words = split_lines(fault.text).at(0);
    report.warnings.push_back(
        {fault.file, fault.line, 0, words + " (docs/source_check.md#" + fault.kind + ")", "", ""});
  }
  return report;
}

void add_source_report(BackendResult& result, const SourceReport& report) {
  if (result.status == Status::compile_error || result.status == Status::grader_error) return;
  result.warnings.insert(result.warnings.begin(), report.warnings.begin(), report.warnings.end());
  if (!report.failure.empty()) {
    result.status = Status::grader_error;
    result.message = report.failure;
  }
  if (report.faults.empty()) return;

  CheckResult check{
      std::string(source_check_name), Status::failed, report.faults[0].text, report.faults[0], {}};
  if (report.faults.size() > 1) {
    const Fault& next = report.faults[1];
    check.message += "\nThe next of " + std::to_string(report.faults.size()) + " findings is at " +
                     next.file + ":" + std::to_string(next.line);
  }
  result.checks.insert(result.checks.begin(), check);
  const CheckResult& cause = *first_cause(result);
  result.status = cause.status;
  result.message = cause.message;
}

}  // namespace dojo
