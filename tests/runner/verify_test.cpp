#include "runner/support/error.hpp"
#include "runner/support/text.hpp"
#include "runner/verify/changes.hpp"
#include "runner/verify/mutants.hpp"
#include "support/fake_course.hpp"

namespace dojo::test {
namespace {

using testing::HasSubstr;

class Verify : public FakeCourse {
 protected:
  void edit(const std::string& file, const std::string& from, const std::string& to) const {
    write(file, apply_edit(read(file), from, to));
  }

  /// What `dojo verify --full` prints about @p exercise, for which it must fail.
  [[nodiscard]] std::string complaint(const std::string& exercise) const {
    const ProcessResult result = dojo({"verify", "--full", exercise});
    EXPECT_EQ(result.code, 1) << result.output;
    return result.output;
  }

  const std::string answers = "tests/lessons/01_basics/twice/answers.toml";
  const std::string solution = "solutions/01_basics/twice.hpp";
};

TEST(Edits, FoldWhiteSpaceAndMustMatchOnce) {
  EXPECT_EQ(apply_edit("a(\n    b,  c); d", " a( b, c) ", "x"), "x; d");
  EXPECT_THROW(apply_edit("a b a", "a", ""), UserError);
  EXPECT_THROW(apply_edit("a b", "ab", ""), UserError);
}

TEST(Mutants, DeleteEachCallStatementAndNothingElse) {
  Variant original;
  original.text = R"(void fence(); // deep_copy(a, b);
    void sync_all() { puts("fence();"); int n = 1'000;
      Kokkos::deep_copy(a,
                        f(b));
      if (n) Space<A>{}.fence("x;"); else parts[0]->template sync<typename B<C>::type>();
      KOKKOS_LAMBDA(auto& team) { team.team_barrier(); };
      bool stale = data.need_sync(); ::Kokkos::fence(); return dual.modify_host(); })";
  std::vector<std::string> deleted;
  for (const Variant& mutant : make_mutants(original)) {
    const std::size_t gap = mutant.text.find(mutant_gap);
    deleted.push_back(mutant.name + " " + original.text.substr(gap, 8));
    EXPECT_EQ(split_lines(mutant.text).size(), 7);
  }
  EXPECT_THAT(deleted,
              testing::ElementsAre(
                  "without_deep_copy_at_line_3 Kokkos::", "without_fence_at_line_5 Space<A>",
                  "without_sync_at_line_5 parts[0]", "without_team_barrier_at_line_6 team.tea",
                  "without_fence_at_line_7 ::Kokkos"));
}

TEST_F(Verify, ASoundCoursePassesWhateverTheStudentEdited) {
  write("lessons/01_basics/twice.hpp", "#error half done\n");
  EXPECT_THAT(dojo({"verify"}).output, testing::EndsWith("6 passed, 0 failed\n"));
  const ProcessResult full = dojo({"verify", "twice", "--full"});
  EXPECT_EQ(full.code, 0);
  EXPECT_THAT(full.output, testing::EndsWith("6 passed, 0 failed\n"));
}

TEST_F(Verify, AWrongAnswerIsNotTriedAgainOnceItIsCaught) {
  EXPECT_EQ(dojo({"verify", "twice", "--only", "squares"}).code, 0);
  EXPECT_EQ(compiles_of("adapter.cpp"), 1);
}

TEST_F(Verify, SaysWhatReallyHappenedOnAMiss) {
  edit(answers, "Twice.large", "Twice.small");
  edit(answers, "+ $1", "+ 2");
  write(solution, read(solution) + "#warning unused\n");
  write("tests/stubs/01_basics/twice.hpp", "twice() { result=4; }");
  const std::string text = complaint("twice");
  EXPECT_THAT(text, HasSubstr("wrong squares: it should be caught by Twice.small"));
  EXPECT_THAT(text, HasSubstr("SimGpu: Twice.large failed"));
  EXPECT_THAT(text, HasSubstr("right adds: it should pass"));
  EXPECT_THAT(text, HasSubstr("solution: the compiler warns"));
  EXPECT_THAT(text, HasSubstr("stub: it should fail Twice.small"));
}

TEST_F(Verify, AStubMayNotEarnPoints) {
  write("tests/stubs/02_capstone/project.hpp", "first() { false; }; second() { true; }");
  EXPECT_THAT(complaint("project"), HasSubstr("stub: it should earn no points"));
}

TEST_F(Verify, FindsANeedlessStatementAndMissingAnswers) {
  edit("solutions/01_basics/fetch.hpp", "deep_copy();", "deep_copy();\n  fence();");
  const std::string text = complaint("fetch");
  EXPECT_THAT(text, HasSubstr("ok    fetch  mutant without_deep_copy_at_line_2"));
  EXPECT_THAT(text, HasSubstr("FAIL  fetch  mutant without_fence_at_line_3"));
  EXPECT_THAT(text, HasSubstr("at least two wrong answers, and another right answer"));
}

TEST_F(Verify, MistakesInTheAnswersFileAreNamedByLine) {
  edit(answers, "* 2\", replace = \"+", "* 3\", replace = \"+");
  EXPECT_THAT(complaint("twice"), HasSubstr("answers.toml:18: `* 3` does not occur"));
  edit(answers, "gpu_unsafe", "gpu_unsave");
  EXPECT_THAT(complaint("twice"), HasSubstr("answers.toml:13: unknown key \"gpu_unsave\""));
}

TEST_F(Verify, AHandoutStillHasItsStubsProved) {
  fs::remove_all(root / "solutions");
  fs::remove(root / answers);
  EXPECT_THAT(dojo({"verify"}).output, testing::EndsWith("3 passed, 0 failed\n"));
  EXPECT_THAT(dojo({"solution", "--yes"}).output, HasSubstr("has no solutions"));
}

TEST_F(Verify, AgreementListsWhatFailsOnlyOnTheOtherBuild) {
  write(solution,
        "[[ ! -e " + quoted("on_gpu") + " || $backend == SimGpu ]] || exit 1\n" + right_twice);
  ASSERT_EQ(dojo({"agree", "twice", "--record", "cpu.json"}).code, 0);
  write_toolchain("gpu", "device");
  const std::vector<std::string> against{"agree",    "twice",     "--against",
                                         "cpu.json", "--backend", "Serial"};
  const ProcessResult agreed = dojo(against);
  EXPECT_EQ(agreed.code, 0);
  EXPECT_THAT(agreed.output, testing::ContainsRegex("both pass +2\n +both fail +1\n"));
  EXPECT_THAT(agreed.output, HasSubstr("twice/races (wrong): not_run"));

  write("on_gpu", "");
  write_toolchain("stricter gpu", "device");
  const ProcessResult hole = dojo(against);
  EXPECT_EQ(hole.code, 1);
  EXPECT_THAT(hole.output, HasSubstr("FAIL  twice/solution (solution): Serial crashed"));
}

TEST_F(Verify, AgreementKeepsWhatMightHangOffADevice) {
  edit(answers, "gpu_unsafe = true", "");
  edit(answers, "fault race", "fault teams");
  ASSERT_EQ(dojo({"agree", "twice", "--record", "cpu.json"}).code, 0);
  write_toolchain("gpu", "device");
  EXPECT_THAT(dojo({"agree", "twice", "--against", "cpu.json"}).output,
              HasSubstr("twice/races (wrong): SimGpu failed\n"));
}

TEST_F(Verify, TestAddsUpCtestAndTheProofs) {
  write("CMakeLists.txt", R"(cmake_minimum_required(VERSION 3.22)
    project(Fake NONE)
    enable_testing()
    if(DOJO_BUILD_TESTS)
      add_custom_target(dojo_tests)
      add_custom_target(dojo_tests_grading)
      add_test(quick true)
      add_test(slow_grading true)
      set_tests_properties(slow_grading PROPERTIES LABELS "full;grading")
      add_test(slow false)
      add_test(needs_slurm false)
      set_tests_properties(slow PROPERTIES LABELS full)
      set_tests_properties(needs_slurm PROPERTIES LABELS system)
    endif()
  )");
  Command configure = dojo_command({});
  configure.argv = {DOJO_CMAKE, "-S", ".", "-B", "build/dojo", "-G", DOJO_CMAKE_GENERATOR};
  ASSERT_TRUE(run_process(configure).succeeded());
  const ProcessResult quick = dojo({"test"});
  EXPECT_EQ(quick.code, 0);
  EXPECT_THAT(quick.output, testing::EndsWith("7 passed, 0 failed\n"));
  const ProcessResult full = dojo({"test", "--full"});
  EXPECT_EQ(full.code, 1);
  EXPECT_THAT(full.output, testing::EndsWith("FAIL  slow\n13 passed, 3 failed\n"));

  if (!find_program("git")) GTEST_SKIP() << "git is not installed";
  EXPECT_THAT(dojo({"test", "--changed"}).output, HasSubstr("git cannot tell"));
  write(".gitignore", "build\n.dojo\ncompile_commands.json\n");
  Command git = dojo_command({});
  git.environment["GIT_CONFIG_GLOBAL"] = "/dev/null";
  git.argv = {"bash", "-ec", R"(git init -q && git add .
    git -c user.name=Test -c user.email=test@example.invalid commit -qm change)"};
  ASSERT_TRUE(run_process(git).succeeded());
  EXPECT_THAT(dojo({"test", "--changed"}).output, HasSubstr("reach no test"));
  write("tests/grading/new file.cpp", "");
  write(answers, read(answers) + "# edited\n");
  EXPECT_THAT(dojo({"test", "--changed"}).output, testing::EndsWith("7 passed, 0 failed\n"));
  ASSERT_TRUE(run_process(git).succeeded());
  EXPECT_THAT(dojo({"test", "--since", "HEAD~"}).output, HasSubstr("reach grading, twice."));
  EXPECT_EQ(dojo({"test", "--since", "no_such_branch"}).code, 2);
}

TEST_F(Verify, AChangeReachesItsOwnTestsAndAnUnknownFileAllOfThem) {
  const Course course = Course::load(root);
  const auto reach = [&](const std::string& file) {
    TestScope scope = scope_of(course, {file});
    scope.groups.merge(scope.exercises);
    return scope.is_everything ? "all" : join({scope.groups.begin(), scope.groups.end()}, " ");
  };
  EXPECT_EQ(reach(solution), "twice");
  EXPECT_EQ(reach("lessons/01_basics/twice.hpp"), "docs twice");
  EXPECT_EQ(reach("lessons/01_basics/lesson.json"), "docs fetch twice");
  EXPECT_EQ(reach("lessons/01_basics/README.md"), "docs");
  EXPECT_EQ(reach("lessons/01_basics/example.cpp"), "01_basics docs");
  EXPECT_EQ(reach("tests/lessons/01_basics/shared.hpp"), "fetch twice");
  EXPECT_EQ(reach("tests/lessons/01_basics/twice/bench.cpp"), "runner twice");
  EXPECT_EQ(reach("common/grading/run/paper.cpp"), "grading setup");
  EXPECT_EQ(reach(".clang-tidy"), "");
  for (const char* file : {"common/checks/backend.hpp.in", "tests/lessons/CMakeLists.txt", "dojo"})
    EXPECT_EQ(reach(file), "all") << file;
}

}  // namespace
}  // namespace dojo::test
