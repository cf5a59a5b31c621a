#include "classroom.hpp"

namespace dojo::grading::testing {
namespace {

class OverrideRows : public Classroom {
 protected:
  OverrideRows() { write_items(run.input, {{"1/dot.hpp", "right"}, {"2/dot.hpp", "wrong"}}); }
};

TEST_F(OverrideRows, one_that_takes_points_away_must_say_so) {
  set_overrides("1,,0,,,Extension\n");
  EXPECT_EQ(graded(), "1= 2=0");
  EXPECT_THAT(output("feedback/1.txt"), Not(HasSubstr("Extension")));
  EXPECT_EQ(offered("count 0 days late"), "1,,,,0,Extension\n");
  EXPECT_EQ(offered("give 0"), "1,,0 instead of 10,,,Extension\n");
  set_overrides(offered("give 0"));
  EXPECT_EQ(graded(), "1=0 2=0");
}

TEST_F(OverrideRows, a_sign_or_a_score_over_the_maximum_is_asked_about) {
  set_overrides("1,,+2\n2,dot,75\n");
  EXPECT_EQ(graded(), "1= 2=");
  set_overrides(offered("give 12") + offered("give 10"));
  EXPECT_EQ(graded(), "1=12 2=10");
}

TEST_F(OverrideRows, one_file_may_answer_two_exercises) {
  run.assignment = assignment("exercises = ['dot', 'axpy']");
  write_file(run.input / "3/both.hpp", "right");
  set_overrides("3,dot,,3/both.hpp\n3,axpy,,3/both.hpp\n");
  EXPECT_EQ(graded(), "1=10 2=0 3=20");
}

TEST_F(OverrideRows, a_file_under_a_mistyped_id_changes_nobody_elses_grade) {
  write_file(run.input / "1/draft.hpp", "wrong");
  set_overrides("11,dot,,1/draft.hpp\n");
  EXPECT_EQ(graded(), "1=10 2=0");
  EXPECT_THAT(output("attention.txt"), HasSubstr("has no effect"));
  set_overrides("2,dot,,1/draft.hpp\n");
  EXPECT_EQ(graded(), "1=10 2=");
}

TEST_F(OverrideRows, a_student_without_a_submission_can_be_graded) {
  use_gradebook("Student,ID,Work (1)\nA,1,\nB,2,\nC,3,\nD,4,\n");
  grade();
  set_overrides(offered("give 0") + "4,dot,7\n5,,7\n");
  EXPECT_EQ(graded(), "1=10 2=0 3=0 4=7");
  EXPECT_THAT(output("gradebook.csv"), HasSubstr("C,3,0\nD,4,7\n"));
  EXPECT_THAT(output("attention.txt"), HasSubstr("overrides.csv:4 has no effect"));
}

TEST_F(OverrideRows, an_old_one_does_not_beat_a_better_resubmission) {
  write_file(run.input / "3/mine.hpp", "wrong");
  set_overrides("2,dot,5\n3,dot,,3/mine.hpp\n");
  EXPECT_EQ(graded(), "1=10 2=5 3=0");
  write_items(run.input, {{"2/dot.hpp", "right now"}, {"3/dot.hpp", "right now"}});
  EXPECT_EQ(graded(), "1=10 2= 3=");
  set_overrides(offered("give 5") + offered("grade 3/dot.hpp"));
  EXPECT_EQ(graded(), "1=10 2=5 3=10");
}

TEST_F(OverrideRows, a_quotation_mark_does_not_join_two) {
  for (const std::string reason : {"Says \"ok\"", "Is 5\""}) {
    set_overrides("1,dot,10,,,\"Right\n2,dot,5,,," + reason + "\n");
    EXPECT_THAT(error_of([&] { grade(); }), HasSubstr("overrides.csv:2: a quotation mark"))
        << reason;
  }
  set_overrides("2,dot,5,,,\"Nearly,\nbut not quite, I think\"\n");
  EXPECT_EQ(graded(), "1=10 2=5");
}

TEST_F(OverrideRows, the_offered_line_fits_the_file_as_it_is) {
  write_file(run.input / "3/a;b.hpp", "right");
  grade();
  const std::string header = "Note;File;Exercise;Student\n";
  write_file(run.out / "overrides.csv", header);
  grade();
  EXPECT_EQ(offered("grade"), ";\"3/a;b.hpp\";dot;3\n");
  EXPECT_THAT(output("attention.txt"), HasSubstr("To give 0, end the header with score and add:"));
  write_file(run.out / "overrides.csv", header + offered("grade"));
  EXPECT_EQ(graded(), "1=10 2=0 3=10");
}

}  // namespace
}  // namespace dojo::grading::testing
