// The code in docs/compile_errors.md: each error gets its explanation, and each repair works.
#include <map>

#include "real_course.hpp"
#include "runner/support/text.hpp"

namespace dojo::test {
namespace {

/// The lines of explained_errors.hpp, by the namespace that they are in.
using Examples = std::map<std::string, std::vector<std::string>>;

Examples read_examples() {
  Examples examples;
  std::string name;
  for (const std::string& line :
       split_lines(read_file(DOJO_SOURCE_DIR "/tests/runner/real_compiler/explained_errors.hpp"))) {
    if (line.starts_with("namespace ")) name = split(line, ' ')[1];
    if (!name.empty()) examples[name].push_back(line);
  }
  return examples;
}

std::vector<std::string> example_names() {
  std::vector<std::string> names;
  for (const auto& [name, lines] : read_examples()) names.push_back(name);
  return names;
}

bool is_marked(const std::string& line, const std::string& mark) {
  return contains(line, "  // " + mark);
}

class ExplainedErrors : public RealCourse {
 protected:
  /// The verdict on an answer that runs @p examples once, with the @p error line or else the right
  /// ones.
  [[nodiscard]] Result verdict_on(const Examples& examples, const std::string& error = "") const {
    std::string code = "#include <Kokkos_Core.hpp>\n#include <Kokkos_DualView.hpp>\n";
    code += "#include <vector>\n";
    std::string calls;
    for (const auto& [name, lines] : examples) {
      calls += name + "::example<ExecSpace>(), ";
      for (const std::string& line : lines) {
        if (is_marked(line, "error") && line != error) continue;
        if (is_marked(line, "right") && !error.empty()) continue;
        code += line + "\n";
      }
    }
    return verdict(code + answer_with("static const bool once = (" + calls + "true); (void)once;"));
  }

  /// Whether the error of the example @p name is one on @p backend.
  [[nodiscard]] bool goes_wrong(const std::string& name, const std::string& backend) const {
    const bool has_two_memories = judge.toolchain().backend(backend).kind != BackendKind::host;
    if (name == "concurrent_modification") {
      return has_two_memories && !judge.toolchain().kokkos_version.starts_with("4.");
    }
    if (name == "missing_reducer") return backend != "Serial";  // It has nothing to join.
    return has_two_memories || name != "assigning_across_spaces";
  }
};

TEST_F(ExplainedErrors, EveryRepairCompilesAndRuns) {
  const Result result = verdict_on(read_examples());
  if (result.status == Status::not_run) GTEST_SKIP() << result.message;
  EXPECT_EQ(result.status, Status::passed) << result.message;
}

class ExplainedError : public ExplainedErrors, public testing::WithParamInterface<std::string> {};

TEST_P(ExplainedError, GetsItsExplanationOnEveryBackend) {
  if (judge.toolchain().has_device()) GTEST_SKIP() << "a GPU compiler has words of its own";
  const std::string& name = GetParam();
  const std::string topic = replace_all(name, "_", "-");
  const std::vector<std::string> lines = read_examples()[name];
  int errors = 0;
  for (const std::string& line : lines) {
    if (!is_marked(line, "error")) continue;
    ++errors;
    for (const BackendResult& backend : verdict_on({{name, lines}}, line).backends) {
      if (!goes_wrong(name, backend.name)) continue;
      SCOPED_TRACE(backend.name + ": " + line + "\n" + backend.message + "\n" +
                   shorten(backend.compile_log, 3000));
      if (const CheckResult* crash = first_cause(backend)) {
        EXPECT_THAT(crash->notes, testing::Contains(testing::EndsWith("#" + topic)));
        continue;
      }
      ASSERT_FALSE(backend.errors.empty());
      EXPECT_EQ(backend.errors[0].topic, topic);
      EXPECT_EQ(backend.errors[0].file, "lessons/03_mirrors/download.hpp");
    }
  }
  EXPECT_GT(errors, 0);
}

INSTANTIATE_TEST_SUITE_P(Page, ExplainedError, testing::ValuesIn(example_names()),
                         [](const auto& test) { return test.param; });

}  // namespace
}  // namespace dojo::test
