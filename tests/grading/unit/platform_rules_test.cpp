// What a platform says of lateness, groups and grades that were entered by hand.
#include "classroom.hpp"

namespace dojo::grading::testing {
namespace {

class Lateness : public Classroom {
 protected:
  void set_policy(const std::string& settings) {
    run.assignment = assignment("exercises = 'dot'\n[late]\n" + settings);
  }

  // The score of a right answer whose row of Moodle's worksheet says this.
  std::string on_moodle(const std::string& status, const std::string& time = "-") {
    write_file(run.input / "A_1_assignsubmission_file/dot.hpp", "right");
    use_gradebook(
        "Identifier,Full name,Status,Grade,Maximum Grade,Last modified (submission),"
        "Last modified (grade)\nParticipant 1,A," +
        status + ",,10,\"" + time + "\",-\n");
    return graded().substr(2);
  }
};

TEST_F(Lateness, moodles_worksheet_tells_it) {
  set_policy("percent_per_day = 10\ngrace_minutes = 15");
  EXPECT_EQ(on_moodle("Submitted for grading"), "10");
  EXPECT_EQ(on_moodle("Submitted for grading - 14 mins 3 secs late"), "10");
  EXPECT_EQ(on_moodle("Submitted for grading - 2 hours 5 mins late - Graded"), "9");
  EXPECT_EQ(on_moodle("Submitted for grading - 2 days 3 hours late"), "7");
  EXPECT_EQ(on_moodle("Submitted for grading - 1 day late"), "");
  EXPECT_EQ(on_moodle("No submission"), "");
}

TEST_F(Lateness, the_assignments_due_counts_on_moodle_unless_it_was_extended) {
  set_policy("percent_per_day = 10\ndue = 2026-03-04 12:00:00");
  for (const char* time :
       {"Thursday, 5 March 2026, 1:05 PM", "Thursday, March 5, 2026, 1:05\u202FPM",
        "5 Mar 2026, 13:05", "2026-03-05 13:05"}) {
    EXPECT_EQ(on_moodle("Submitted for grading", time), "8") << time;
  }
  EXPECT_EQ(on_moodle("Submitted for grading - 1 day late", "5 March 2026, 12:30 PM"), "8");
  EXPECT_EQ(
      on_moodle("Submitted for grading - Extension granted until: Friday", "5 March 2026, 1:05 PM"),
      "10");
}

TEST_F(Lateness, an_empty_upload_to_moodle_does_not_make_earlier_work_late) {
  set_policy("percent = 10");
  EXPECT_EQ(on_moodle("Submitted for grading"), "10");
  write_file(run.input / "A_1_assignsubmission_file/dot.hpp", "");
  use_gradebook(replace_all(read_file(run.gradebook.file), "grading", "grading - 2 hours late"));
  EXPECT_EQ(graded(), "1=");
}

TEST_F(Lateness, canvass_flag_settles_only_a_flat_penalty) {
  write_items(run.input, {{"a_1_9_dot.hpp", "right"},
                          {"b_LATE_2_8_dot.hpp", "right"},
                          {"c_LATE_3_7_dot.hpp", "wrong"}});
  set_policy("percent = 10");
  EXPECT_EQ(graded(), "1=10 2=9 3=0");
  for (const std::string more : {"grace_minutes = 15", "due = 2026-03-04", "percent_per_day = 5"}) {
    set_policy("percent = 10\n" + more);
    EXPECT_EQ(graded(), "1=10 2= 3=0") << more;
  }
  set_overrides(offered("count 2 days"));
  EXPECT_EQ(graded(), "1=10 2=8 3=0");
}

TEST_F(Lateness, an_attempts_time_needs_a_due) {
  write_items(run.input, {{"w_a_attempt_2026-03-04-21-00-00_dot.hpp", "right"},
                          {"w_b_attempt_2026-03-05-21-00-01_dot.hpp", "right"}});
  set_policy("percent_per_day = 10");
  EXPECT_EQ(graded(), "a= b=");
  set_policy("percent_per_day = 10\ndue = 2026-03-04 21:00:00");
  EXPECT_EQ(graded(), "a=10 b=8");
}

TEST_F(Lateness, one_line_settles_a_download_that_does_not_tell) {
  write_items(run.input, {{"a/dot.hpp", "right"}, {"b/dot.hpp", "right"}, {"c/dot.hpp", "right"}});
  set_policy("percent = 10");
  set_overrides("c,,,,1\n");
  EXPECT_EQ(graded(), "a= b= c=9");
  EXPECT_THAT(output("attention.txt"), HasSubstr("Waiting: a, b\n"));
  set_overrides("c,,,,1\n" + offered("take all as on time"));
  EXPECT_EQ(graded(), "a=10 b=10 c=9");
}

using Groups = Classroom;

TEST_F(Groups, each_member_gets_the_groups_grade_and_feedback_of_their_own) {
  write_items(run.input, {{"Team 1_2_assignsubmission_file/dot.hpp", "right"},
                          {"Team 2_1_assignsubmission_file/mine.hpp", "right too"},
                          {"Team 9_4_assignsubmission_file/dot.hpp", "wrong"}});
  use_gradebook(
      "Identifier,Full name,Group,Grade,Maximum Grade,Last modified (grade)\n"
      "Participant 1,A,Team_1,,10,-\nParticipant 2,B,Team 2,,10,-\n"
      "Participant 3,C,Team_1,,10,-\nParticipant 4,D,Team 2,,10,-\n");
  EXPECT_EQ(graded(), "1=10 2= 3=10 4= group-4=0");
  set_overrides(offered("grade") + "3,,8 instead of 10,,,Absent\n");
  EXPECT_EQ(graded(), "1=10 2=10 3=8 4=10 group-4=0");
  EXPECT_THAT(output("gradebook.csv"), HasSubstr("Participant 4,D,Team 2,10,"));
  EXPECT_THAT(output("feedback/1.txt"),
              AllOf(HasSubstr("work of Team 1"), Not(HasSubstr("Absent"))));
}

TEST_F(Groups, a_folder_under_somebody_elses_id_gets_no_grade) {
  write_items(run.input, {{"Team 1_2_assignsubmission_file/dot.hpp", "wrong"}});
  use_gradebook("Identifier,Full name,Grade,Maximum Grade\nParticipant 2,Student B,,10\n");
  EXPECT_EQ(graded(), "2=");
}

TEST_F(Groups, are_found_in_a_translated_worksheet) {
  write_items(run.input, {{"Team 1_2_assignsubmission_file/dot.hpp", "right"}});
  use_gradebook("ID;Name;Gruppe;Bewertung\nTeilnehmer/in1;A;Team 1;\nTeilnehmer/in2;B;Team 2;\n");
  run.gradebook.id_column = "ID";
  run.gradebook.grade_column = "Bewertung";
  EXPECT_EQ(graded(), "1=10");
}

using GradesByHand = Classroom;

TEST_F(GradesByHand, an_assignment_without_a_title_takes_no_column_that_has_them) {
  write_items(run.input, {{"a_1_9_dot.hpp", "right"}});
  use_gradebook("Student,ID,Quiz (1)\nA,1,\nB,2,7\n");
  EXPECT_THAT(error_of([&] { grade(); }), HasSubstr("--grade-column"));
}

TEST_F(GradesByHand, are_kept_while_an_earlier_runs_are_replaced) {
  run.gradebook.grade_column = "Work";
  const std::string header = "Student,ID,Work (1)\n    Points Possible,,30\n";
  write_items(run.input,
              {{"a_1_9_dot.hpp", "wrong"}, {"b_2_8_dot.hpp", "right"}, {"c_3_7_dot.hpp", "right"}});
  use_gradebook(header + "A,1,\nB,2,\nC,3,\n");
  grade();
  write_file(run.input / "a_1_9_dot.hpp", "right");
  grade();
  use_gradebook(header + "A,1,0.00\nB,2,20\nC,3,5\n");
  grade();
  EXPECT_EQ(output("gradebook.csv"), header + "A,1,30\n");
  set_overrides(offered("replace it") + offered("keep 5"));
  grade();
  EXPECT_EQ(output("gradebook.csv"), header + "A,1,30\nB,2,30\nC,3,5\n");
}

}  // namespace
}  // namespace dojo::grading::testing
