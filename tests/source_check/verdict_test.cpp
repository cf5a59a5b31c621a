// How findings reach a verdict and `dojo run`, and what the cases' stand-in for Kokkos cannot show.
#include "../runner/real_compiler/real_course.hpp"
#include "runner/compile/diagnostics.hpp"
#include "runner/compile/source_check.hpp"
#include "runner/support/text.hpp"

namespace dojo::test {
namespace {

using testing::HasSubstr;
using testing::Not;

class SourceVerdict : public RealCourse {
 protected:
  SourceVerdict() { use_simulator(); }

  /// Checks a file in which @p code follows the include of Kokkos.
  SourceReport check(const std::string& code, const std::vector<std::string>& flags = {}) const {
    write_file(scratch.path() / "own.cpp", "#include <Kokkos_Core.hpp>\n" + code + "\n");
    Command command;
    command.argv = source_check_command(judge.toolchain(), "own.cpp", flags);
    command.folder = scratch.path();
    SourceReport report = read_source_report(run_process(command), {}, false);
    EXPECT_EQ(report.failure, "");
    return report;
  }

  std::string first_fault(const std::string& code,
                          const std::vector<std::string>& flags = {}) const {
    const SourceReport report = check(code, flags);
    if (!report.warnings.empty()) return to_string(report.warnings[0]);
    return report.faults.empty() ? "" : report.faults[0].text;
  }

  ProcessResult run(const std::vector<std::string>& words) const {
    Command command;
    command.argv = {DOJO_BINARY_DIR "/bin/dojo", "run"};
    command.argv.insert(command.argv.end(), words.begin(), words.end());
    command.folder = scratch.path();
    command.environment = {{"DOJO_COURSE", DOJO_SOURCE_DIR}, {"DOJO_BUILD", DOJO_BINARY_DIR}};
    return run_process(command);
  }

  ScratchFolder scratch;
};

TEST_F(SourceVerdict, a_finding_fails_an_answer_whose_checks_all_pass) {
  const Result result = verdict(answer_with(
      "Kokkos::parallel_for(Kokkos::RangePolicy<ExecSpace>(0, 0), [=](int) { (void)values; });"));
  EXPECT_EQ(result.status, Status::failed);
  EXPECT_EQ(result.score, 0);
  const CheckResult& cause = *first_cause(result.backends[0]);
  EXPECT_EQ(cause.name, source_check_name);
  EXPECT_EQ(cause.fault->kind, "kernel_body");
  EXPECT_EQ(cause.fault->file, "lessons/03_mirrors/download.hpp");
  EXPECT_EQ(cause.fault->line, line_of_the_statement);
}

TEST_F(SourceVerdict, a_rule_of_sycl_fails_only_on_request) {
  const std::string answer = answer_with(
      R"(if (host.size() > 9999) Kokkos::parallel_for(1, KOKKOS_LAMBDA(int) { printf("a"); });)");
  const Result lenient = verdict(answer);
  EXPECT_EQ(lenient.status, Status::passed) << lenient.message;
  EXPECT_THAT(lenient.backends[0].warnings.at(0).message, HasSubstr("SYCL refuses"));
  options.sycl = true;
  EXPECT_THAT(verdict(answer).message, HasSubstr("SYCL refuses"));
}

TEST_F(SourceVerdict, a_check_that_breaks_down_gives_no_score) {
  Toolchain broken = judge.toolchain();
  broken.source_check = "false";
  options.cache_verdicts = false;
  const Result result = Judge(broken, DOJO_BINARY_DIR "/cache")
                            .judge(course.exercise("download"), answer_with(""), options);
  EXPECT_EQ(result.status, Status::grader_error);
  EXPECT_FALSE(result.score);
}

TEST_F(SourceVerdict, a_report_gives_the_chain_of_calls) {
  EXPECT_THAT(first_fault(R"(inline int inner(int i) { return i; }
KOKKOS_INLINE_FUNCTION int outer(int i) { return inner(i); }
void launch(int& total) {
  Kokkos::parallel_reduce(9, KOKKOS_LAMBDA(int i, int& sum) {
    sum += outer(i); }, total);
})"),
              HasSubstr("the kernel is launched at own.cpp:5\nouter is called at own.cpp:6\n"
                        "inner is called at own.cpp:3\ninner is declared at own.cpp:2\n"));
}

TEST_F(SourceVerdict, follows_calls_through_kokkos_into_the_users_code) {
  EXPECT_THAT(first_fault(R"(struct Cell { Cell() {} };
void make() { Kokkos::View<Cell*> cells("cells", 3); })"),
              HasSubstr("calls Cell::Cell"));
  EXPECT_THAT(first_fault(R"(struct Sum {
  using value_type = int;
  KOKKOS_FUNCTION void operator()(int, int&) const {}
  void join(int& a, const int& b) const { a += b; }
};
void add(int& total) { Kokkos::parallel_reduce(9, Sum{}, total); })"),
              HasSubstr("calls Sum::join"));
  EXPECT_THAT(first_fault(R"(int slow(int);
using Teams = Kokkos::TeamPolicy<>;
void nest() { Kokkos::parallel_for(Teams(1, 1), KOKKOS_LAMBDA(const Teams::member_type& team) {
  Kokkos::parallel_for(Kokkos::TeamThreadRange(team, 3), [&](auto i) { slow(i); }); }); })"),
              HasSubstr("calls slow"));
}

TEST_F(SourceVerdict, follows_the_builds_flags) {
  const std::string code = R"(#if BROKEN
void launch() { Kokkos::parallel_for(9, KOKKOS_LAMBDA(int i) { (void)std::max(i, 1); }); }
#endif)";
  EXPECT_EQ(first_fault(code, {"g++", "-O2", "-fno-such-flag"}), "");
  EXPECT_THAT(first_fault(code, {"-D", "BROKEN", "-std=gnu++23"}), HasSubstr("calls std::max"));
  EXPECT_EQ(first_fault(code, {"-DBROKEN", "-DKOKKOS_ENABLE_CUDA_CONSTEXPR"}), "");
}

TEST_F(SourceVerdict, goes_on_after_what_clang_cannot_read) {
  const SourceReport report = check(R"(template <class T> void f() { T::type x; }
void launch() { Kokkos::parallel_for(9, [=](int) {}); })");
  EXPECT_THAT(report.warnings.at(0).message, HasSubstr("#unread"));
  EXPECT_EQ(report.faults.at(0).kind, "kernel_body");
}

TEST_F(SourceVerdict, stops_dojo_run_for_files_and_for_a_project) {
  write_file(scratch.path() / "my file.cpp", R"(#include <Kokkos_Core.hpp>
struct Field { Field() { Kokkos::parallel_for(9, KOKKOS_LAMBDA(int) {}); } };
int main() { Kokkos::ScopeGuard guard; Field(); Kokkos::printf("it ran\n"); })");
  write_file(scratch.path() / "other.cpp", "int main() {}");
  write_file(scratch.path() / "CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.22)
project(Own LANGUAGES CXX)
find_package(Kokkos REQUIRED)
link_libraries(Kokkos::kokkos)
add_executable(field "my file.cpp")
add_executable(other other.cpp))");
  for (const ProcessResult& refused : {run({"my file.cpp"}), run({".", "--target", "field"})}) {
    EXPECT_EQ(refused.code, 1);
    EXPECT_THAT(refused.output, HasSubstr("my file.cpp:2"));
    EXPECT_THAT(refused.output, HasSubstr("docs/source_check.md#lambda_place"));
    EXPECT_THAT(refused.output, Not(HasSubstr("it ran")));
  }
  EXPECT_EQ(run({".", "--target", "other"}).code, 0);
  EXPECT_THAT(run({"my file.cpp", "--no-source-check"}).output, HasSubstr("it ran"));
}

}  // namespace
}  // namespace dojo::test
