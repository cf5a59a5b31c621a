// The source check against what nvcc said of the same cases. docs/source_check.md gives the format.
#include <gmock/gmock.h>

#include <map>
#include <regex>

#include "runner/compile/diagnostics.hpp"
#include "runner/compile/source_check.hpp"
#include "runner/support/text.hpp"

namespace dojo::test {
namespace {

using testing::AnyOf;
using testing::HasSubstr;

const fs::path source_tests = fs::path(DOJO_SOURCE_DIR) / "tests/source_check";

struct Case {
  std::string name, expectation, checksum;
};

struct Recorded {
  std::string checksum, outcome, words;
};

std::map<std::string, Recorded> read_record() {
  std::map<std::string, Recorded> record;
  for (const std::string& line : split_lines(read_file(source_tests / "nvcc_record.tsv"))) {
    std::vector<std::string> fields = split(line, '\t');
    fields.resize(4);
    record[fields[0]] = {fields[1], fields[2], fields[3]};
  }
  return record;
}

std::vector<Case> write_cases(const fs::path& folder, const std::string& group) {
  Command command;
  command.argv = {"bash", (source_tests / "split_cases.sh").string(), folder.string(), group};
  std::vector<Case> cases;
  for (const std::string& line : split_lines(run_process(command).output)) {
    const std::vector<std::string> fields = split(line, ' ');
    cases.push_back({fields.at(0), fields.at(1), fields.at(2)});
  }
  return cases;
}

/// The parts of what a report quotes from nvcc that hold no name.
std::vector<std::string> quoted_words(const std::string& report) {
  const std::string lead = "\nnvcc says: ";
  if (!contains(report, lead)) return {};
  const std::string words = report.substr(report.find(lead) + lead.size());
  return split(std::regex_replace(words, std::regex(R"( ?\(?"[^"]*"\)? ?|\.\.\.|'(::)\w+')"), "\n"),
               '\n');
}

void expect_a_report(const Case& one, const Fault& fault, const Recorded& nvcc) {
  static const std::string manual =
      replace_all(read_file(fs::path(DOJO_SOURCE_DIR) / "docs/source_check.md"), "\n", " ");
  EXPECT_EQ(fault.kind, one.expectation) << fault.text;
  EXPECT_THAT(split_lines(read_file(fault.file)).at(fault.line - 1), HasSubstr("/* here */"))
      << fault.text;
  EXPECT_THAT(manual, HasSubstr("### " + fault.kind));
  for (const std::string& words : quoted_words(fault.text)) {
    EXPECT_THAT(nvcc.words, HasSubstr(words));
    EXPECT_THAT(manual, HasSubstr(words));
  }
}

void expect_agreement(const Case& one, const SourceReport& report, const Recorded& nvcc) {
  ASSERT_EQ(nvcc.checksum, one.checksum) << "run tests/source_check/record_nvcc.sh --changed";
  ASSERT_EQ(report.failure, "");
  const std::string warning = report.warnings.empty() ? "" : to_string(report.warnings[0]);
  EXPECT_THAT(warning, testing::Not(HasSubstr("#unread")));
  if (one.expectation == "legal" || one.expectation == "harmless") {
    EXPECT_EQ(nvcc.outcome, one.expectation == "legal" ? "accepts" : "warns");
    EXPECT_EQ(warning, "");
  } else if (one.expectation == "sycl") {
    EXPECT_EQ(nvcc.outcome, "accepts");
    EXPECT_THAT(warning, HasSubstr("#sycl"));
  } else if (one.expectation.starts_with("warning:")) {
    EXPECT_EQ(nvcc.outcome, "warns");
    EXPECT_THAT(warning, HasSubstr("#" + split(one.expectation, ':')[1]));
  } else {
    // The fault of an integer abs is the host's.
    if (one.expectation != "integer_abs") {
      EXPECT_THAT(nvcc.outcome, AnyOf("refuses", "drops", "warns"));
    }
    ASSERT_FALSE(report.faults.empty()) << warning;
    return expect_a_report(one, report.faults[0], nvcc);
  }
  EXPECT_TRUE(report.faults.empty()) << report.faults[0].text;
}

class Cases : public testing::TestWithParam<std::string> {};

TEST_P(Cases, agree_with_nvcc) {
  const Toolchain toolchain = Toolchain::load(DOJO_BINARY_DIR "/toolchain.json");
  const ScratchFolder scratch;
  std::map<std::string, Recorded> record = read_record();
  const std::vector<Case> cases = write_cases(scratch.path(), GetParam());
  ASSERT_GT(cases.size(), 20U);
  for (const Case& one : cases) {
    SCOPED_TRACE(one.name);
    Command command;
    command.argv = source_check_command(toolchain, scratch.path() / (one.name + ".cpp"), {});
    expect_agreement(one, read_source_report(run_process(command), {}, false), record[one.name]);
  }
}

INSTANTIATE_TEST_SUITE_P(Source, Cases, testing::Values("calls", "lambdas", "library", "variables"),
                         [](const auto& group) { return group.param; });

}  // namespace
}  // namespace dojo::test
