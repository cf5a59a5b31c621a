#include "grading/exports/gradescope.hpp"

#include <gmock/gmock.h>

#include <nlohmann/json.hpp>

#include "runner/process/process.hpp"
#include "runner/support/error.hpp"
#include "runner/support/json.hpp"
#include "tiny_course.hpp"

namespace dojo::grading {
namespace {

TEST(Gradescope, bundles_an_assignment_that_reads_the_same_over_there) {
  const TinyCourse course;
  write_file(course.own / "extra.cpp", "#include \"helper.hpp\"\n");
  for (const char* name : {"helper.hpp", "second.cpp", "gradebook.csv"})
    write_file(course.own / name, "x");
  write_file(
      course.own / "work.toml",
      "Lessons = \".\"\nhidden-checks = \".\"\nexercises = [\"first\", \"extra\"]\n"
      "seed = '18446744073709551615'\n"
      "[points]\nextra = 2.5\n[limits]\ncpu_seconds = 3\nmemory_mb = 1500\n[late]\npercent = 10\n");
  const Bundle bundle = gradescope_bundle(Assignment::load(course.root, course.own / "work.toml"));
  EXPECT_TRUE(bundle.at("setup.sh").executable && bundle.at("run_autograder").executable);
  EXPECT_TRUE(bundle.contains("hidden/helper.hpp"));
  EXPECT_FALSE(bundle.contains("hidden/second.cpp") || bundle.contains("hidden/gradebook.csv"));

  const fs::path source = course.scratch.path() / "source";
  write_folder(bundle, source);
  const auto there = Assignment::load(source / "course", source / "assignment.toml");
  EXPECT_THAT(there.exercises, testing::ElementsAre("first", "extra"));
  EXPECT_EQ(there.course.find("second"), nullptr);
  EXPECT_EQ(there.course.exercise("extra").pristine_stub(),
            read_file(course.own / "lessons/90_own/extra.hpp"));
  EXPECT_THAT(bundle.at("reference/extra.hpp").bytes, testing::Not(testing::HasSubstr("STUB")));
  EXPECT_EQ(there.hidden_checks("extra"), source / "hidden/extra.cpp");
  EXPECT_EQ(there.weighted("extra").points(), 2.5);
  EXPECT_EQ(there.seed, 18446744073709551615U);
  EXPECT_EQ(there.run_limits.cpu_seconds, 3);
  EXPECT_EQ(there.run_limits.memory_bytes, 1500 * mebibyte);
  EXPECT_LT(there.compile_limits.memory_bytes, 768 * mebibyte);
  EXPECT_FALSE(there.late.has_penalty());
}

TEST(Gradescope, asks_which_exercises) {
  const TinyCourse course;
  EXPECT_THAT([&] { gradescope_bundle(Assignment::load(course.root, {})); },
              testing::ThrowsMessage<UserError>(testing::HasSubstr("--exercises")));
}

TEST(Gradescope, shows_feedback_as_text_and_gives_no_zero_for_what_was_not_graded) {
  const ScratchFolder runs;
  const auto leave = [&](const char* exercise, const std::string& result) {
    write_file(runs.path() / exercise / "results.json",
               R"({"students": [{"attention": [],
                                 "repairs": ["renamed"], "results": [{)" +
                   result + "}]}]}");
  };
  leave("right", R"("status": "passed", "score": 10, "max_score": 10)");
  leave("partly", R"("status": "failed", "score": 2.5, "max_score": 10, "feedback": "View<double*>",
                     "hidden_backends": "SECRET")");
  leave("unknown", R"("status": "grader_error", "score": null, "max_score": 10)");
  leave("damaged", "{{{");
  write_file(runs.path() / "slow.out_of_time", "");

  const std::string text =
      gradescope_results(runs.path(), {"right", "partly", "unknown", "damaged", "slow"}, 9);
  const Json results = Json::parse(text);
  EXPECT_THAT(text, testing::Not(testing::HasSubstr("SECRET")));
  EXPECT_FALSE(results.contains("score"));
  EXPECT_EQ(Json::parse(gradescope_results(runs.path(), {"right", "partly"}, 9))["score"], 12.5);
  EXPECT_EQ(results["output_format"], "text");
  EXPECT_THAT(results.value("output", ""),
              testing::HasSubstr("NOT GRADED: unknown, damaged, slow"));
  const Json& tests = results["tests"];
  EXPECT_EQ(tests[0]["status"], "passed");
  EXPECT_EQ(tests[1]["number"], "2");
  EXPECT_EQ(tests[1]["output"], "View<double*>\nrenamed");
  EXPECT_EQ(tests[1]["output_format"], "text");
  for (const int i : {2, 3, 4}) EXPECT_FALSE(tests[i].contains("score")) << i;
  EXPECT_THAT(tests[4].value("output", ""), testing::HasSubstr("out of time"));
}

TEST(Gradescope, gives_no_score_when_the_grader_is_missing) {
  const TinyCourse course;
  const fs::path root = course.scratch.path() / "auto grader";
  write_folder(gradescope_bundle(Assignment::load(course.root, {}, {"first"})), root / "source");
  Command command;
  command.argv = {"bash", root / "source/run_autograder"};
  command.environment["AUTOGRADER_DIR"] = root;
  EXPECT_TRUE(run_process(command).succeeded());
  const Json results = Json::parse(read_file(root / "results/results.json"));
  EXPECT_FALSE(results.contains("score"));
  EXPECT_THAT(results.value("output", ""), testing::HasSubstr("NOT GRADED"));
}

}  // namespace
}  // namespace dojo::grading
