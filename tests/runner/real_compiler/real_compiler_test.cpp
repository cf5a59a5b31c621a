// What only the real compiler and Kokkos can show: their wording, and how their programs die.
#include <gmock/gmock.h>

#include <algorithm>

#include "runner/judge/judge.hpp"
#include "runner/support/text.hpp"

namespace dojo::test {
namespace {

using testing::HasSubstr;

constexpr int line_of_the_mistake = 6;

class RealCompiler : public testing::Test {
 protected:
  RealCompiler() { options.backends = {judge.toolchain().backends[0].name}; }

  /// An answer to `download` that is right but for @p mistake.
  static std::string answer_with(const std::string& mistake) {
    return R"(#include <Kokkos_Core.hpp>
#include <vector>
template <class ExecSpace>
std::vector<double> download(Kokkos::View<const double*, ExecSpace> values) {
  const auto host = Kokkos::create_mirror_view_and_copy(Kokkos::HostSpace{}, values);
)" + mistake +
           R"(
  return {host.data(), host.data() + host.size()};
})";
  }

  Result verdict(const std::string& answer) {
    return judge.judge(course.exercise("download"), answer, options);
  }

  void expect_explained(const std::string& mistake, const std::string& topic) {
    const BackendResult result = verdict(answer_with(mistake)).backends[0];
    ASSERT_EQ(result.status, Status::compile_error) << mistake;
    ASSERT_FALSE(result.errors.empty()) << result.compile_log;
    EXPECT_EQ(result.errors[0].topic, topic) << mistake << "\n"
                                             << shorten(result.compile_log, 3000);
    EXPECT_EQ(result.errors[0].file, "lessons/03_mirrors/download.hpp") << mistake;
    EXPECT_EQ(result.errors[0].line, line_of_the_mistake) << mistake;
  }

  bool use_simulator() {
    options.backends = {"SimGpu"};
    return std::ranges::count(judge.toolchain().backends, "SimGpu", &Backend::name) > 0;
  }

  Course course = Course::load(DOJO_SOURCE_DIR);
  Judge judge{Toolchain::load(DOJO_BINARY_DIR "/toolchain.json"), DOJO_BINARY_DIR "/cache"};
  JudgeOptions options;
};

TEST_F(RealCompiler, ExplainsAMissingKeyword) {
  expect_explained("Kokkos::View<double*, ExecSpace::memory_space> a;", "missing-typename");
  expect_explained("ExecSpace::memory_space space;", "missing-typename");
  expect_explained("auto space = ExecSpace::memory_space{};", "missing-typename");
}

TEST_F(RealCompiler, ExplainsAssigningAcrossLayouts) {
  const std::string left = "Kokkos::View<double**, Kokkos::LayoutLeft, ExecSpace> left; ";
  const std::string right = "Kokkos::View<double**, Kokkos::LayoutRight, ExecSpace> right";
  expect_explained(left + right + " = left;", "assigning-across-layouts");
  expect_explained(left + right + "; right = left;", "assigning-across-layouts");
  expect_explained("Kokkos::View<const int*, ExecSpace> a = values;",
                   "assigning-incompatible-views");
}

TEST_F(RealCompiler, ExplainsAssigningAcrossSpaces) {
  if (!use_simulator()) GTEST_SKIP() << "this build has no SimGpu";
  const std::string view = "Kokkos::View<const double*, Kokkos::HostSpace> a";
  expect_explained(view + " = values;", "assigning-across-spaces");
  expect_explained(view + "; a = values;", "assigning-across-spaces");
  expect_explained(view + "(values);", "assigning-across-spaces");
}

TEST_F(RealCompiler, ExplainsWritingToWhatIsConst) {
  expect_explained("values(0) = 1;", "writing-to-a-view-of-const");
  expect_explained("Kokkos::deep_copy(values, host);", "writing-to-a-view-of-const");
  expect_explained("Kokkos::deep_copy(values, 0.0);", "writing-to-a-view-of-const");
  expect_explained("int sum = 0; Kokkos::parallel_for(1, KOKKOS_LAMBDA(int i) { sum += i; });",
                   "writing-to-a-captured-variable");
}

TEST_F(RealCompiler, ExplainsAFunctorWithoutConst) {
  expect_explained(
      "struct F { KOKKOS_FUNCTION void operator()(int) {} }; Kokkos::parallel_for(1, F{});",
      "missing-const");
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

TEST_F(RealCompiler, ExplainsAViewThatOutlivesFinalize) {
  const Result result =
      verdict(answer_with("static Kokkos::View<int*, ExecSpace> kept(\"kept\", 1);"));
  EXPECT_EQ(result.status, Status::crashed);
  ASSERT_NE(first_cause(result.backends[0]), nullptr);
  EXPECT_THAT(first_cause(result.backends[0])->notes,
              testing::Contains(HasSubstr("view-outlives-finalize")));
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
