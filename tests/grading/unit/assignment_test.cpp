#include "classroom.hpp"

namespace dojo::grading::testing {
namespace {

using AssignmentFile = Classroom;

TEST_F(AssignmentFile, means_the_same_however_it_is_saved) {
  write_file(root / "hidden/dot.cpp", "");
  const std::string clean =
      "title = \"Übung\"\nexercises = [\"dot\", \"solver\"]\nhidden_checks = \"hidden\"\nseed = "
      "42\n"
      "[points]\nsolver = 2.5\n[limits]\nmemory_mb = 64\n"
      "[late]\ndue = 2026-03-04\npercent_per_day = 10\n";
  const std::string capitals =
      replace_all(replace_all(replace_all(clean, "solver", "Solver"), "[late]", "\n\n[LATE]"),
                  "memory_mb", "Memory-MB");
  for (const std::string& text :
       Texts{clean, "\xEF\xBB\xBF" + clean, as_utf16(clean), capitals,
             replace_all(clean, "\n", "\r\n"), replace_all(clean, "42", "'42'"),
             replace_all(clean, "2.5", "\"2,5\"")}) {
    const Assignment read = assignment(text);
    EXPECT_EQ(read.title, "Übung");
    EXPECT_EQ(read.exercises, (Texts{"dot", "solver"}));
    EXPECT_EQ(read.weighted("solver").tasks.at(0).points, 1);
    EXPECT_EQ(read.weighted("dot").points(), 10);
    EXPECT_EQ(read.seed, 42U);
    EXPECT_EQ(read.run_limits.memory_bytes, 64 * mebibyte);
    EXPECT_EQ(read.late.due, clock_time(2026, 3, 4, 23, 59, 59));
    EXPECT_EQ(read.hidden_checks("dot"), fs::canonical(root / "hidden/dot.cpp"));
    EXPECT_TRUE(read.hidden_checks("solver").empty());
  }
}

TEST_F(AssignmentFile, a_mistake_is_named_by_line) {
  write_items(root, {{"typo/dott.cpp", ""}, {"bare/", ""}});
  for (const auto& [text, cause] : std::map<std::string, std::string>{
           {"\nexercise = [\"dot\"]", "Did you mean \"exercises\""},
           {"exercises = [\"dot\",\n\"dott\"]", "Did you mean \"dot\""},
           {"\nexercises = []", "empty"},
           {"\nexercises = [\"dot\"; \"axpy\"]", "with commas"},
           {"\ntitle = “Work”", "straight quotation marks"},
           {"\ntitle = '\xDC'", "encoding UTF-8"},
           {"\ntitle = 3", "quotation marks"},
           {"\nschema = 2", "schema = 1"},
           {"\nseed = -1", "whole number"},
           {"[points]\ndot = 2,5", "decimal point"},
           {"[points]\ndot = -1", "from 0"},
           {"[points]\ndot = nan", "from 0"},
           {"[points]\ndot = \"1,000\"", "two ways"},
           {"exercises = \"dot\"\npoints = {axpy = 1}", "not among the exercises"},
           {"[late]\npercent = 110", "from 0 to 100"},
           {"[late]\ndue = 2026-03-04T10:00:00Z", "time zone"},
           {"[late]\ndue = 2026-03-04 23:59", "with the seconds"},
           {"[late]\ndue = 3/4/2026", "like 2026-03-04"},
           {"[late]\npercent = 10%", "percent sign"},
           {"[limits]\ncpu_seconds = 0", "from 0.1"},
           {"[limits]\nseed = 1", "limits has no setting"},
           {"\nlate = 10", "[late]"},
           {"\nhidden_checks = \"nowhere\"", "no folder"},
           {"\nhidden_checks = \"typo\"", "dott.cpp"},
           {"\nhidden_checks = \"bare\"", "holds no EXERCISE.cpp"},
           {"\nlessons = [\"bare\"]", "no lessons/ folder"}}) {
    EXPECT_THAT(error_of([&, &text = text] { assignment(text); }),
                AllOf(HasSubstr("work.toml:2: "), HasSubstr(cause)))
        << text;
  }
}

TEST_F(AssignmentFile, an_empty_one_is_refused) {
  EXPECT_THAT(error_of([&] { assignment("\n"); }), HasSubstr("sets nothing"));
}

TEST_F(AssignmentFile, takes_private_lessons_and_a_lesson_for_its_exercises) {
  write_file(root / "own/lessons/90_own/lesson.json", R"({"schema": 1, "title": "Own",
    "exercises": [{"name": "extra", "title": "Extra", "points": 3, "hints": ["a", "b", "c"]}]})");
  write_file(root / "own/lessons/90_own/extra.hpp", "stub");
  EXPECT_EQ(assignment("lessons = 'own'\nexercises = ['extra', '01_one', 'dot']").exercises,
            (Texts{"extra", "dot", "axpy", "solver"}));
  EXPECT_EQ(Assignment::load(course, root / "work.toml", {"axpy"}).exercises, Texts{"axpy"});
}

TEST_F(AssignmentFile, an_exercises_own_points_count_before_its_lessons) {
  for (const std::string lesson : {"01_one", "one"}) {
    EXPECT_EQ(assignment("[points]\ndot = 7\n" + lesson + " = 2").points,
              (std::map<std::string, double>{{"axpy", 2}, {"dot", 7}, {"solver", 2}}))
        << lesson;
  }
}

TEST(LatePenalty, counts_each_day_begun_after_the_grace) {
  const LatePolicy late{1000, 5, 5, 10, 30};
  EXPECT_EQ(late.days_late(1300), 0);
  EXPECT_EQ(late.days_late(1301), 1);
  EXPECT_EQ(late.days_late(1000 + 86400), 1);
  EXPECT_EQ(late.days_late(1001 + 86400), 2);
  EXPECT_EQ(late.penalty_percent(0), 0);
  EXPECT_EQ(late.penalty_percent(2), 25);
  EXPECT_EQ(late.penalty_percent(3), 30);
}

}  // namespace
}  // namespace dojo::grading::testing
