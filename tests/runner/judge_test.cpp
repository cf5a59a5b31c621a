#include <sys/resource.h>

#include <nlohmann/json.hpp>

#include "runner/support/text.hpp"
#include "runner/verdict/verdict_json.hpp"
#include "support/fake_course.hpp"

namespace dojo::test {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using Judging = FakeCourse;

std::vector<std::string> check_statuses(const BackendResult& backend) {
  std::vector<std::string> statuses;
  statuses.reserve(backend.checks.size());
  for (const CheckResult& check : backend.checks) statuses.push_back(to_string(check.status));
  return statuses;
}

/// An answer to `twice` that does @p action in its second check, and is right otherwise.
std::string misbehaves(const std::string& action) {
  return "twice() { if (($1 == 50)); then " + action + "; fi; result=$(($1 * 2)); }\n";
}

TEST_F(Judging, ARightAnswerEarnsItsPointsAndAWrongOneNone) {
  EXPECT_EQ(judge(right_twice).status, Status::passed);
  EXPECT_EQ(judge(right_twice).score, 10);
  const Result wrong = judge("twice() { result=4; }");
  EXPECT_EQ(wrong.status, Status::failed);
  EXPECT_EQ(wrong.score, 0);
  EXPECT_THAT(check_statuses(wrong.backends[1]), ElementsAre("passed", "failed", "failed"));
}

TEST_F(Judging, TheOtherChecksStillRunAfterACrashOrAFault) {
  const Result crash = judge(misbehaves("echo last words; kill -ABRT $$"));
  EXPECT_THAT(check_statuses(crash.backends[0]), ElementsAre("passed", "crashed", "passed"));
  EXPECT_THAT(crash.message, testing::AllOf(HasSubstr("SIGABRT"), HasSubstr("last words")));
  const Result fault = judge(misbehaves("[[ $backend == Serial ]] || fault race \"$PWD/x.hpp\" 7"));
  EXPECT_EQ(fault.backends[0].status, Status::passed);
  EXPECT_THAT(check_statuses(fault.backends[1]), ElementsAre("passed", "failed", "passed"));
  EXPECT_EQ(fault.message, "a simulated race fault");
  EXPECT_EQ(fault.score, 0);
}

TEST_F(Judging, NothingPassesWithoutProofThatItRanToItsEnd) {
  for (
      const std::string& answer :
      {std::string("exit 0"), misbehaves("exit 0"), right_twice + "trap 'kill -SEGV $$' EXIT",
       right_twice + "trap 'exit 3' EXIT", std::string("send plan Twice.small; send end; exit 0"),
       std::string(
           R"(printf 'guess\t%b\n' 'plan\tA.b' 'start\tA.b' 'done\tA.b\tpassed' end >&4; exit 0)")}) {
    const Result result = judge(answer);
    EXPECT_EQ(result.status, Status::crashed) << answer;
    EXPECT_EQ(result.score, 0) << answer;
  }
}

TEST_F(Judging, LimitsAreVerdicts) {
  options.backends = {"serial"};
  EXPECT_EQ(judge(misbehaves("yes")).status, Status::over_limit);
  options.run_limits.cpu_seconds = 0.5;
  const Result endless = judge(misbehaves("while :; do :; done"));
  EXPECT_THAT(check_statuses(endless.backends[0]), ElementsAre("passed", "timed_out", "not_run"));
  EXPECT_FALSE(endless.backends[0].hit_wall_limit);
  options.compile_limits.wall_seconds = 0.2;
  const Result stuck = judge("#hang\n");
  EXPECT_EQ(stuck.status, Status::timed_out);
  EXPECT_TRUE(stuck.backends[0].hit_wall_limit);
}

TEST_F(Judging, ATaskEarnsItsPointsWhateverBecomesOfTheOthers) {
  EXPECT_EQ(judge("first() { true; }; second() { exit 0; }", "project").score, 3);
  EXPECT_EQ(judge("first() { yes; }; second() { true; }", "project").score, 7.5);
  EXPECT_EQ(judge("first() { true; }; second() { [[ $backend == Serial ]]; }", "project").score, 3);
  EXPECT_EQ(judge("first() { true; }; second() { true; }; trap 'exit 9' EXIT", "project").score, 0);
}

TEST_F(Judging, WhatDidNotRunIsNeitherAPassNorAZero) {
  const std::string no_device =
      "[[ $backend == SimGpu ]] || { send not_run 'no device'; exit 77; }\n";
  EXPECT_EQ(judge(no_device + right_twice).score, 10);
  options.backends = {"Serial"};
  EXPECT_EQ(judge(no_device + right_twice).status, Status::not_run);
  EXPECT_EQ(judge(no_device + right_twice).score, std::nullopt);
  write("tests/lessons/01_basics/twice/checks.cpp", "#error broken checks\n");
  const Result broken = judge(right_twice);
  EXPECT_EQ(broken.status, Status::grader_error);
  EXPECT_TRUE(Json(broken)["score"].is_null());
}

TEST_F(Judging, AGpuBuildWithoutADriverIsNotRun) {
  const std::string loader =
      "echo 'checks: error while loading shared libraries: libcuda.so.1'; exit 127";
  EXPECT_EQ(judge(loader).status, Status::grader_error);
  write_toolchain("gpu", "device");
  EXPECT_EQ(judge(loader).status, Status::not_run);
  EXPECT_THAT(judge(loader).message, HasSubstr("libcuda.so.1"));
}

TEST_F(Judging, AFaultOfTheMachineIsNoVerdict) {
  for (const char* action :
       {"kill -KILL $$", "kill -TERM $$", "echo No space left on device; exit 1"}) {
    const Result result = judge(misbehaves(action));
    EXPECT_EQ(result.status, Status::grader_error) << action;
    EXPECT_FALSE(result.score) << action;
  }
  EXPECT_FALSE(judge("#error File size limit exceeded signal terminated program cc1plus\n").score);
}

TEST_F(Judging, ALimitOfTheShellIsNoVerdict) {
  const auto under_limit = [&] {
    const rlimit limit{100'000, 100'000};
    setrlimit(RLIMIT_FSIZE, &limit);
    const Result result = judge(misbehaves("exec head -c 200000 /dev/zero >large"));
    std::cerr << to_string(result.status) << ": " << result.message;
    _exit(0);
  };
  EXPECT_EXIT(under_limit(), ::testing::ExitedWithCode(0), "grader_error: .*ulimit -f");
}

TEST_F(Judging, AnEncodingThatNothingDeclaresIsNamed) {
  EXPECT_THAT(judge(encode_text(right_twice, {"", "UTF-16LE"})).message,
              HasSubstr("twice.hpp:1: this line is not text in UTF-8"));
}

TEST_F(Judging, ACompileErrorNamesTheRealFileInEveryEncoding) {
  for (const DecodedText& like : {DecodedText{"", "UTF-8"},
                                  {"", "UTF-8", true, true},
                                  {"", "UTF-16LE", true, true},
                                  {"", "UTF-16BE", true}}) {
    options.cache_verdicts = options.cache_answers = false;
    EXPECT_EQ(judge(encode_text(right_twice, like)).status, Status::passed);
    EXPECT_EQ(judge(encode_text("# é\n#error oops\n", like)).message,
              "lessons/01_basics/twice.hpp:2:1: oops");
  }
}

TEST_F(Judging, AVerdictSurvivesJsonWhateverTheAnswerPrints) {
  const Result result =
      judge("#warning hm\n" + misbehaves(R"(printf '\xff\0'; fault race $'\xfe' 1)"));
  const std::string text = Json(result).dump();
  EXPECT_EQ(Json(Json::parse(text).get<Result>()).dump(), text);
  EXPECT_EQ(Json::parse(text)["backends"][0]["checks"][1]["fault"]["kind"], "race");
}

TEST_F(Judging, HiddenChecksTakeThePlaceOfThePublicOnesAndGetTheSeed) {
  write("private/checks.cpp", "check Hidden.seeded 'twice $seed; ((result == 84))'\n");
  options.checks_file = root / "private/checks.cpp";
  options.seed = 42;
  const Result result = judge(right_twice);
  EXPECT_EQ(result.status, Status::passed);
  EXPECT_EQ(result.backends[0].checks.at(0).name, "Hidden.seeded");
}

TEST_F(Judging, ASandboxThatFailsToStartIsNotTheAnswersFault) {
  options.contain = [](const Access&, Command& command) {
    command.argv.insert(command.argv.begin(), {"sh", "-c", "echo 'sh: no namespaces'; exit 1"});
  };
  EXPECT_EQ(judge(right_twice).status, Status::grader_error);
}

TEST_F(Judging, ALibraryThatHasGoneIsNotTheAnswersFault) {
  options.contain = [](const Access& access, Command& command) {
    if (access.step != Step::link) return;
    command.argv = {"sh", "-c", "echo '/usr/bin/ld: cannot find libkokkoscore.so'; exit 1"};
  };
  EXPECT_EQ(judge(right_twice).status, Status::grader_error);
}

TEST_F(Judging, EveryStepOfTheAnswerIsContainedAndSeesOnlyCopies) {
  std::vector<Step> steps;
  options.backends = {"Serial"};
  options.side_by_side = false;
  options.contain = [&](const Access& access, Command& command) {
    steps.push_back(access.step);
    EXPECT_EQ(command.folder, access.writable);
    EXPECT_FALSE(fs::exists(access.writable / "checks.cpp"));
    EXPECT_FALSE(fs::exists(access.writable / "checks"));
    command.inherit_environment = false;
    command.argv.insert(command.argv.begin(), {"bash", "-c", "\"$@\"; exit $?", "wrapper"});
  };
  EXPECT_THAT(judge(misbehaves("kill -SEGV $$")).message, HasSubstr("SIGSEGV"));
  EXPECT_THAT(steps, ElementsAre(Step::compile, Step::link, Step::run, Step::run));
  options.inspect_object = [](const fs::path& object) {
    return "refused " + object.filename().string();
  };
  EXPECT_EQ(judge(right_twice).message, "refused adapter.o");
}

}  // namespace
}  // namespace dojo::test
