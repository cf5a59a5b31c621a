// `--trace` on what SimGpu really writes; trace_test.cpp has the drawing itself.
#include "real_course.hpp"
#include "runner/trace/tracer.hpp"

namespace dojo::test {
namespace {

class RealTrace : public RealCourse {
 protected:
  void SetUp() override {
    if (!use_simulator()) GTEST_SKIP() << "this build has no SimGpu";
  }

  /// What `dojo check --trace` draws of @p answer.
  std::string drawing_of(const std::string& answer, const std::string& exercise = "download") {
    const trace::Tracer tracer(judge.toolchain(), options, pages.path());
    return tracer.show(course.exercise(exercise), verdict(answer, exercise), {}, false);
  }

  ScratchFolder pages;
};

TEST_F(RealTrace, ShowsTheAnswersCopyAndNoneOfTheChecks) {
  const std::string text = drawing_of(answer_with(""));
  EXPECT_THAT(text, testing::ContainsRegex("o<===o  copy \"values\" to .*: 776 bytes, and wait"));
  EXPECT_THAT(text, testing::HasSubstr("0 copies to the device, 1 copy back (776 bytes)"));
  EXPECT_THAT(read_file(pages.path() / "download.html"), testing::HasSubstr("<svg"));
}

TEST_F(RealTrace, EndsAtAFaultWithItsLine) {
  EXPECT_THAT(drawing_of(answer_with("if (values.size() > 0 && values(0) > 1e99) return {};")),
              testing::ContainsRegex("X +FAULT: host code .*\"values\".*download.hpp:6"));
}

TEST_F(RealTrace, MapsTheStridedStoresOfANaiveTranspose) {
  const auto naive =
      try_read_file(course.exercise("tiled_transpose").checks_folder() / "naive.hpp");
  if (!naive) GTEST_SKIP() << "this copy of the course has no naive transpose";
  const std::string text = drawing_of(*naive, "tiled_transpose");
  EXPECT_THAT(text, testing::HasSubstr("First store to \"out\" by threads 0 to 31"));
  EXPECT_THAT(text, testing::HasSubstr("32 transactions where 8 would do"));
}

}  // namespace
}  // namespace dojo::test
