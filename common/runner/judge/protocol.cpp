#include "runner/judge/protocol.hpp"

#include <unistd.h>

#include <cstdlib>

#include "runner/support/error.hpp"
#include "runner/support/sha256.hpp"
#include "runner/support/text.hpp"

namespace dojo {
namespace {

constexpr std::size_t longest_message = 4000;
constexpr std::size_t most_notes = 5;

std::string unescape_field(std::string_view field) {
  std::string text;
  for (std::size_t i = 0; i < field.size(); ++i) {
    if (field[i] != '\\' || i + 1 == field.size()) {
      text += field[i];
      continue;
    }
    const char escaped = field[++i];
    text += escaped == 'n' ? '\n' : (escaped == 't' ? '\t' : escaped);
  }
  return shorten(text, longest_message);
}

void apply_to_running(ReportedCheck& check, const std::vector<std::string>& fields) {
  CheckResult& result = check.result;
  if (fields[0] == "fail") {
    // Later failures of a check are mostly echoes of its first.
    if (result.message.empty()) result.message = fields[2].empty() ? "failed" : trim(fields[2]);
  } else if (fields[0] == "note") {
    if (result.notes.size() < most_notes) result.notes.push_back(fields[2]);
  } else if (fields[0] == "done") {
    const bool clean = result.message.empty() && !result.fault;
    check.done = true;
    check.skipped = clean && fields[2] == "skipped";
    result.status = clean && fields[2] == "passed" ? Status::passed : Status::failed;
    if (result.status == Status::passed) result.notes.clear();
  }
}

void apply_line(Report& report, const std::vector<std::string>& fields) {
  const std::string& event = fields[0];
  ReportedCheck* running =
      report.checks.empty() || report.checks.back().done ? nullptr : &report.checks.back();
  if (event == "plan") {
    report.plan.push_back(fields[1]);
  } else if (event == "not_run") {
    if (report.checks.empty()) report.not_run = fields[1];
  } else if (event == "start") {
    report.checks.emplace_back().result.name = fields[1];
  } else if (event == "end") {
    report.ended = true;
  } else if (event == "fault") {
    const Fault fault{fields[2], fields[3], std::atoi(fields[4].c_str()), trim(fields[5])};
    (running != nullptr ? running->result.fault : report.stray_fault) = fault;
  } else if (running != nullptr && running->result.name == fields[1]) {
    apply_to_running(*running, fields);
  }
}

}  // namespace

std::string make_token() {
  std::string entropy(32, '\0');
  if (::getentropy(entropy.data(), entropy.size()) != 0) {
    throw UserError("this system gives no random numbers");
  }
  return sha256(entropy).substr(0, 32);
}

Report read_report(std::string_view channel, const std::string& token) {
  Report report;
  const std::string mark = token + "\t";
  for (const std::string& line : split_lines(channel.substr(0, channel.rfind('\n') + 1))) {
    if (!line.starts_with(mark)) continue;
    std::vector<std::string> fields = split(line.substr(mark.size()), '\t');
    for (std::string& field : fields) field = unescape_field(field);
    fields.resize(6);
    apply_line(report, fields);
  }
  return report;
}

}  // namespace dojo
