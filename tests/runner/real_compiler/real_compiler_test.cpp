// What only the real compiler and Kokkos can show: other wordings of the errors in
// explained_errors.hpp, and how programs die.
#include "real_course.hpp"
#include "runner/support/text.hpp"

namespace dojo::test {
namespace {

using testing::HasSubstr;

class RealCompiler : public RealCourse {
 protected:
  RealCompiler() { options.backends = {judge.toolchain().backends[0].name}; }

  void expect_explained(const std::string& mistake, const std::string& topic) {
    if (judge.toolchain().has_device()) GTEST_SKIP() << "a GPU compiler has words of its own";
    const BackendResult result = verdict(answer_with(mistake)).backends[0];
    ASSERT_EQ(result.status, Status::compile_error) << mistake;
    ASSERT_FALSE(result.errors.empty()) << result.compile_log;
    EXPECT_EQ(result.errors[0].topic, topic) << mistake << "\n"
                                             << shorten(result.compile_log, 3000);
    EXPECT_EQ(result.errors[0].file, "lessons/03_mirrors/download.hpp") << mistake;
    EXPECT_EQ(result.errors[0].line, line_of_the_statement) << mistake;
  }
};

TEST_F(RealCompiler, ExplainsAMissingKeyword) {
  expect_explained("ExecSpace::memory_space space;", "missing-typename");
  expect_explained("auto space = ExecSpace::memory_space{};", "missing-typename");
}

TEST_F(RealCompiler, ExplainsAssigningAcrossLayouts) {
  const std::string left = "Kokkos::View<double**, Kokkos::LayoutLeft, ExecSpace> left; ";
  const std::string right = "Kokkos::View<double**, Kokkos::LayoutRight, ExecSpace> right";
  expect_explained(left + right + " = left;", "assigning-across-layouts");
  expect_explained("Kokkos::View<const int*, ExecSpace> a = values;",
                   "assigning-incompatible-views");
}

TEST_F(RealCompiler, ExplainsAssigningAcrossSpaces) {
  if (!use_simulator()) GTEST_SKIP() << "this build has no SimGpu";
  const std::string view = "Kokkos::View<const double*, Kokkos::HostSpace> a";
  expect_explained(view + "; a = values;", "assigning-across-spaces");
  expect_explained(view + "(values);", "assigning-across-spaces");
}

TEST_F(RealCompiler, ExplainsWritingToWhatIsConst) {
  expect_explained("Kokkos::deep_copy(values, host);", "writing-to-a-view-of-const");
  expect_explained("Kokkos::deep_copy(values, 0.0);", "writing-to-a-view-of-const");
}

TEST_F(RealCompiler, ExplainsAFunctorThatIsLaunchedWithoutItsTag) {
  expect_explained(
      "struct Tag {}; struct F { KOKKOS_FUNCTION void operator()(Tag, int) const {} };"
      "Kokkos::parallel_for(1, F{});",
      "parameters-that-do-not-fit");
}

TEST_F(RealCompiler, ExplainsAWrongNumberOfIndices) {
  expect_explained("(void)host(0, 1);", "wrong-number-of-indices");
}

TEST_F(RealCompiler, ExplainsAChangedSignature) {
  for (const std::string& answer :
       {std::string(), replace_all(answer_with(""), "values) {", "values, int) {")}) {
    const BackendResult result = verdict(answer).backends[0];
    ASSERT_FALSE(result.errors.empty());
    EXPECT_EQ(result.errors[0].topic, "changed-signature");
  }
}

TEST_F(RealCompiler, ExplainsAMacroThatBreaksWhereTheChecksUseIt) {
  if (judge.toolchain().has_device()) GTEST_SKIP() << "a GPU compiler has words of its own";
  for (const auto& [body, topic] :
       {std::pair{"Kokkos::printf(format, __LINE__, __VA_ARGS__)", "commas-in-a-variadic-macro"},
        {"Kokkos::printf(format, __LINE__ __VA_ARGS__)", "commas-in-a-variadic-macro"},
        {"{ Kokkos::printf(format); }", "macro-of-several-statements"}}) {
    const std::string answer = "#include <Kokkos_Core.hpp>\n#define DEVICE_LOG(format, ...) ";
    const BackendResult result = verdict(answer + body, "device_log").backends[0];
    ASSERT_FALSE(result.errors.empty()) << body;
    EXPECT_EQ(result.errors[0].topic, topic) << result.compile_log;
  }
}

TEST_F(RealCompiler, AFaultNamesTheRealFileAndLineInUtf16Too) {
  if (!use_simulator()) GTEST_SKIP() << "this build has no SimGpu";
  const std::string answer = answer_with("if (values.size() > 0 && values(0) > 1e99) return {};");
  const Result result = verdict(encode_text(answer, {"", "UTF-16LE", true, true}));
  EXPECT_THAT(result.message, HasSubstr("\nlessons/03_mirrors/download.hpp:6\n"));
}

TEST_F(RealCompiler, AnAbortIsACrashWithItsReasonOnEveryBackend) {
  options.backends.clear();
  for (const BackendResult& result :
       verdict(answer_with("Kokkos::abort(\"my reason\");")).backends) {
    if (result.status == Status::not_run) continue;
    EXPECT_EQ(result.status, Status::crashed) << result.name;
    EXPECT_THAT(result.message,
                testing::AllOf(HasSubstr("my reason"), testing::Not(HasSubstr("Backtrace"))));
  }
}

}  // namespace
}  // namespace dojo::test
