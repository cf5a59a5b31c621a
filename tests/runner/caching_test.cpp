#include "runner/support/parallel.hpp"
#include "support/fake_course.hpp"

namespace dojo::test {
namespace {

class Caching : public FakeCourse {
 protected:
  Caching() { options.backends = {"Serial"}; }

  /// Whether judging the same answer, which also does @p action, led to a run.
  bool runs(const std::string& action = ":") {
    fs::remove(root / "ran");
    const Result result = judge(right_twice + "touch " + quoted("ran") + "; " + action);
    EXPECT_NE(result.status, Status::grader_error) << result.message;
    return fs::exists(root / "ran");
  }

  const std::string checks = "tests/lessons/01_basics/twice/checks.cpp";
};

TEST_F(Caching, AnEditRecompilesOnlyTheAnswerAndNoEditNothing) {
  EXPECT_TRUE(runs());
  EXPECT_FALSE(runs());
  EXPECT_TRUE(runs("true"));
  EXPECT_EQ(compiles_of("adapter.cpp"), 2);
  EXPECT_EQ(compiles_of("checks.cpp"), 1);
}

TEST_F(Caching, EveryConditionOfAVerdictIsInItsKey) {
  write(checks, "#include \"../shared.hpp\"\n" + read(checks));
  write("tests/lessons/01_basics/shared.hpp", "#include \"deeper.hpp\"\n");
  write("tests/lessons/01_basics/deeper.hpp", "");
  const std::vector<std::function<void()>> changes{
      [] {},
      [&] { write_toolchain("another compiler or Kokkos"); },
      [&] { write(checks, read(checks) + "# edited\n"); },
      [&] { write("tests/lessons/01_basics/deeper.hpp", "# edited\n"); },
      [&] {
        write("tests/lessons/01_basics/twice/adapter.cpp", "#include <twice.hpp>\n# edited\n");
      },
      [&] { options.seed = 2; },
      [&] { options.run_limits.cpu_seconds = 11; },
      [&] { options.environment["SETTING"] = "1"; },
      [&] { options.cache_salt = "sandboxed"; }};
  for (std::size_t i = 0; i < changes.size(); ++i) {
    changes[i]();
    EXPECT_TRUE(runs()) << i;
    EXPECT_FALSE(runs()) << i;
  }
  EXPECT_EQ(compiles_of("checks.cpp"), 4);
}

TEST_F(Caching, WhatDependsOnTheMachineIsTriedAgain) {
  for (const std::string action : {"yes", "send not_run busy; exit 77", "kill -XCPU $$",
                                   "\n#include \"/somewhere/else.hpp\""}) {
    EXPECT_TRUE(runs(action)) << action;
    EXPECT_TRUE(runs(action)) << action;
  }
}

TEST_F(Caching, AMissingHeaderIsLookedForAgainButItsWordsAloneChangeNothing) {
  for (const std::string error :
       {"a.h: No such file or directory", "'a.h' file not found", "oops"}) {
    for (int round = 0; round < 2; ++round)
      EXPECT_EQ(judge("#error " + error).status, Status::compile_error);
  }
  EXPECT_EQ(compiles_of("adapter.cpp"), 5);
  EXPECT_TRUE(runs("echo No such file; exit 1"));
  EXPECT_FALSE(runs("echo No such file; exit 1"));
}

TEST_F(Caching, ProgramsThatShareACacheCompileTheChecksOnce) {
  run_jobs(4, 4, [&](std::size_t) {
    EXPECT_EQ(dojo({"check", "twice", "--solution", "--backend", "SimGpu"}).code, 0);
  });
  EXPECT_EQ(compiles_of("checks.cpp"), 1);
}

TEST_F(Caching, ACacheThatCannotBeWrittenOnlyCostsTime) {
  write("build/dojo/cache", "a file in the folder's place");
  EXPECT_EQ(judge(right_twice).status, Status::passed);
}

}  // namespace
}  // namespace dojo::test
