// What a run does to a folder that holds grades, and when it gives none at all.
#include <sys/resource.h>

#include <csignal>

#include "classroom.hpp"
#include "runner/support/sha256.hpp"

namespace dojo::grading::testing {
namespace {

using Regrading = Classroom;

TEST_F(Regrading, only_the_late_files_keeps_everything_else) {
  run.assignment = assignment("exercises = ['dot', 'axpy']\n[late]\npercent = 50");
  write_items(run.input, {{"a_1_9_dot.hpp", "right"},
                          {"b_2_8_dot.hpp", "right"},
                          {"c_3_7_dot.hpp", "right"},
                          {"d_4_5_dot.hpp", "right"},
                          {"d_4_6_dot-1.hpp", "wrong"}});
  grade();
  const std::string feedback = output("feedback/1.txt");
  set_overrides(offered("grade d_4_5"));
  write_items(run.input = root / "late", {{"b_LATE_2_18_axpy.hpp", "right b"},
                                          {"c_LATE_3_17_dot.hpp", ""},
                                          {"e_LATE_5_16_dot.hpp", "right"}});
  EXPECT_EQ(graded(), "1=10 2=10 3=10 4=10 5=5");
  EXPECT_EQ(examined.answers, Texts{"right b"});
  EXPECT_THAT(output("feedback/1.txt"), HasSubstr(feedback));
  EXPECT_EQ(graded(), "1=10 2=10 3=10 4=10 5=5");
}

TEST_F(Regrading, the_same_file_once_more_is_not_late) {
  run.assignment = assignment("exercises = 'dot'\n[late]\npercent = 50");
  write_items(run.input, {{"a_1_9_dot.hpp", "right"}});
  grade();
  write_items(run.input = root / "late", {{"a_LATE_1_19_dot-1.hpp", "right"}});
  EXPECT_EQ(graded(), "1=10");
}

TEST_F(Regrading, another_assignment_or_platform_is_refused) {
  write_items(run.input, {{"a_1_9_dot.hpp", "right"}});
  grade();
  write_items(run.input = root / "moodle", {{"B_1_assignsubmission_file/dot.hpp", "wrong"}});
  EXPECT_THAT(error_of([&] { grade(); }), HasSubstr("a class from canvas"));
  run.assignment = assignment("exercises = 'axpy'");
  EXPECT_THAT(error_of([&] { grade(); }), HasSubstr("other exercises"));
  EXPECT_EQ(scores(), "1=10");
}

TEST_F(Regrading, says_whose_grade_changed_and_why) {
  run.assignment = assignment("exercises = 'dot'\n[late]\npercent = 50");
  write_items(
      run.input,
      {{"a_1_9_dot.hpp", "wrong"}, {"b_2_8_dot.hpp", "wrong"}, {"c_LATE_3_7_dot.hpp", "right"}});
  grade();
  fs::remove(run.input / "a_1_9_dot.hpp");
  write_items(run.input, {{"a_1_19_dot-1.hpp", "right"}, {"d_4_6_dot.hpp", "right"}});
  set_overrides("2,dot,4\n3,,,,0\n");
  grade();
  for (const char* file : {"changes.txt", "report.html"}) {
    EXPECT_THAT(replace_all(output(file), "&gt;", ">"),
                AllOf(HasSubstr("1 (a): 0 -> 10 (dot 0 -> 10: a_1_19_dot-1.hpp is graded now)"),
                      HasSubstr("2 (b): 0 -> 4 (dot 0 -> 4: an override gives the score)"),
                      HasSubstr("3 (c): 5 -> 10 (the late penalty went from 50% to 0%)"),
                      HasSubstr("4 (d): none -> 10 (new in this run)")));
  }
}

TEST_F(Regrading, a_write_that_fails_leaves_every_output_as_it_was) {
  write_items(run.input, {{"a/dot.hpp", "wrong"}});
  grade();
  const auto outputs = [&] {
    return output("feedback/a.txt") + output("grades.csv") + output("results.json");
  };
  const std::string before = outputs();
  set_overrides("a,dot,5\n");
  const auto with_no_room_for_the_page = [&] {
    const rlimit limit{4000, 4000};
    std::signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &limit);
    _exit(contains(error_of([&] { grade(); }), "File too large") ? 0 : 1);
  };
  EXPECT_EXIT(with_no_room_for_the_page(), ::testing::ExitedWithCode(0), "");
  EXPECT_EQ(outputs(), before);
  EXPECT_EQ(graded(), "a=5");
}

TEST_F(Regrading, a_folder_that_was_open_to_others_is_shut) {
  write_items(run.input, {{"a/dot.hpp", "right"}});
  fs::create_directories(run.out);
  fs::permissions(run.out, fs::perms::all | fs::perms::sticky_bit);
  EXPECT_THAT(error_of([&] { grade(); }), HasSubstr("shared with other users"));
  fs::permissions(run.out, fs::perms::all);
  grade();
  EXPECT_EQ(fs::status(run.out).permissions(), fs::perms::owner_all);
}

TEST_F(Regrading, a_folder_of_version_0_1_opens_whole) {
  fs::copy(DOJO_RELEASED, run.out, fs::copy_options::recursive);
  for (const char* text : {"right\n", "right b\n", "wrong\n"}) {
    write_file(answer_file(run.out / "record/answers", sha256(text)), text);
  }
  run.assignment = Assignment::load(course, run.out / "work.toml");
  const std::uint64_t seed = Store(run.out).seed().value();
  write_items(run.input, {{"e_5_95_dot.hpp", "right"}});
  // That version gave a zero to student 4, whose file had another name.
  EXPECT_EQ(graded(), "1=10 2=9 3=7.5 4= 5=10");
  EXPECT_EQ(examined.seeds, std::set{seed});
  EXPECT_THAT(output("feedback/3.txt"), HasSubstr("Nearly right"));
  EXPECT_THAT(output("changes.txt"),
              AllOf(HasSubstr("an earlier version"), Not(HasSubstr("3 (c)"))));
}

using SetUpFaults = Classroom;

TEST_F(SetUpFaults, a_reference_that_fails_stops_the_run_before_any_student) {
  write_items(run.input, {{"a/dot.hpp", "right a"}});
  run.check_reference = true;
  for (const char* text : {"wrong", "broken", "right stuck"}) {
    write_file(course / "solutions/01_one/dot.hpp", text);
    EXPECT_THAT(error_of([&] { grade(); }), HasSubstr("reference solution of dot")) << text;
    EXPECT_THAT(examined.answers, Not(Contains("right a")));
  }
  write_file(course / "solutions/01_one/dot.hpp", "right slow");
  EXPECT_EQ(graded(), "a=10");
  grade();
  EXPECT_THAT(examined.answers, IsEmpty());
}

TEST_F(SetUpFaults, an_answer_that_was_killed_is_tried_again_and_gets_no_zero) {
  write_items(run.input, {{"a/dot.hpp", "right, killed"}, {"b/dot.hpp", "right, always killed"}});
  EXPECT_EQ(graded(), "a=10 b=");
  EXPECT_THAT(output("attention.txt"), HasSubstr("it was killed"));
  grade();
  EXPECT_THAT(examined.answers, Contains("right, always killed"));
}

TEST_F(SetUpFaults, without_a_list_extra_work_is_not_held_against_the_others) {
  run.assignment = Assignment::load(course, {});
  write_items(run.input, {{"a/dot.hpp", "right"}, {"b/dot.hpp", "right"}, {"b/axpy.hpp", "right"}});
  EXPECT_THAT(error_of([&] { grade(); }), HasSubstr("--exercises dot,"));
}

using ReviewPage = Classroom;

TEST_F(ReviewPage, has_the_decisions_first_and_then_the_checks_that_most_failed) {
  run.assignment = assignment("exercises = 'solver'");
  write_items(run.input, {{"a/solver.hpp", "half a"},
                          {"b/solver.hpp", "half b"},
                          {"c/solver.hpp", "wrong"},
                          {"d/mine.hpp", "right"}});
  grade();
  const std::string page = output("report.html");
  std::size_t last = 0;
  for (const char* part : {"Needs your decision", "<code>d,solver,,d/mine.hpp,,</code>",
                           "3 of 3</b> Task2.open", "1 of 3</b> Task1.open", "<h2>Students"}) {
    last = page.find(part, last);
    ASSERT_NE(last, std::string::npos) << part;
  }
}

TEST_F(ReviewPage, feedback_is_named_in_the_students_own_script) {
  write_items(run.input, {{"李雷/dot.hpp", "right"}});
  grade();
  write_file(run.out / "feedback/______-3a47328a.txt", output("feedback/李雷-3a47328a.txt"));
  write_file(run.out / "feedback/mine.txt", "The instructor's own.");
  grade();
  EXPECT_FALSE(fs::exists(run.out / "feedback/______-3a47328a.txt"));
  EXPECT_TRUE(fs::exists(run.out / "feedback/mine.txt"));
}

}  // namespace
}  // namespace dojo::grading::testing
