#include "classroom.hpp"

namespace dojo::grading::testing {
namespace {

using Platforms = Classroom;

std::string label_text(Platform platform, const std::string& name,
                       const std::set<std::string>& known = {}) {
  const auto label = read_label(platform, name, known);
  if (!label) return "none";
  return join({label->name, label->id, label->file}, "|") + (label->marked_late ? "|late" : "");
}

TEST(Labels, canvas_names_may_hold_digits_underscores_and_any_letter) {
  for (const auto& [name, expected] : std::map<std::string, std::string>{
           {"a_101_9001_dot.hpp", "a|101|dot.hpp"},
           {"a_b_LATE_101_9001_my_dot.hpp", "a_b|101|my_dot.hpp|late"},
           {"étudiant_2_101_9001_dot.hpp", "étudiant_2|101|dot.hpp"},
           {"a_12345_678901_03_dot.hpp", "a|12345|03_dot.hpp"},
           {"a_12345_678901_1_2_dot.hpp", "a|12345|1_2_dot.hpp"},
           {"a_1000_2000_LATE_7_8_dot.hpp", "a_1000_2000|7|dot.hpp|late"},
           {"anon_x7Kq2_9001_dot.hpp", "|x7Kq2|dot.hpp"},
           {"LATE_anon_77_9001_dot.hpp", "|77|dot.hpp|late"},
           {"a_101_dot.hpp", "none"}}) {
    EXPECT_EQ(label_text(Platform::canvas, name), expected) << name;
  }
}

TEST(Labels, the_gradebook_settles_a_doubtful_canvas_id) {
  const std::string name = "a_2024_7000_55_dot.hpp";
  EXPECT_TRUE(read_label(Platform::canvas, name).value().guessed);
  EXPECT_EQ(label_text(Platform::canvas, name, {"7000"}), "a_2024|7000|dot.hpp");
}

TEST(Labels, moodle_writes_a_folder_in_two_ways_or_a_prefix) {
  EXPECT_EQ(label_text(Platform::moodle, "A_b 2_17_assignsubmission_file"), "A_b 2|17|");
  EXPECT_EQ(label_text(Platform::moodle, "A_17_assignsubmission_file_"), "A|17|");
  EXPECT_EQ(label_text(Platform::moodle, "A_17_assignsubmission_file_my_dot.hpp"),
            "A|17|my_dot.hpp");
}

TEST(Labels, brightspace_has_a_twelve_hour_clock) {
  const auto time = [](const std::string& text) {
    return read_label(Platform::brightspace, "1-2 - A - B - " + text + " - a - b.hpp")
        .value()
        .handed_in;
  };
  EXPECT_EQ(time("Mar 4, 2026 905 PM"), clock_time(2026, 3, 4, 21, 5, 0));
  EXPECT_EQ(time("Dec 14, 2026 1205 AM"), clock_time(2026, 12, 14, 0, 5, 0));
  EXPECT_EQ(time("Jan 1, 2026 1230 PM"), clock_time(2026, 1, 1, 12, 30, 0));
  EXPECT_EQ(label_text(Platform::brightspace, "1-2 - A - Feb 31, 2026 905 PM - x"), "none");
}

TEST_F(Platforms, each_is_detected_in_a_folder_or_an_archive_and_inside_a_wrapper) {
  const std::map<Platform, std::pair<std::string, std::string>> downloads{
      {Platform::canvas, {"é_7_900_dot.hpp", "b_LATE_12_901_dot-1.hpp"}},
      {Platform::moodle,
       {"É_7_assignsubmission_file/dot.hpp", "B_12_assignsubmission_file_dot.hpp"}},
      {Platform::blackboard,
       {"Work_1_7_attempt_2026-03-04-21-05-00_dot.hpp",
        "Work_1_12_attempt_2026-03-04-21-05-00_dot.hpp"}},
      {Platform::brightspace,
       {"7-55 - É - Mar 4, 2026 905 PM - dot.hpp", "12-55 - B - Mar 4, 2026 905 PM/dot.hpp"}},
      {Platform::folders, {"7/dot.hpp", "12/work/dot.hpp"}}};
  int count = 0;
  for (const auto& [platform, paths] : downloads) {
    for (const std::string wrapper : {"", "all/of them/"}) {
      for (const std::string form : {"", ".zip", ".tar.gz"}) {
        const std::vector<Item> items{{wrapper + paths.first, "one"},
                                      {wrapper + paths.second, "two"},
                                      {"__MACOSX/" + wrapper + "._x", "litter"}};
        const std::string name = std::to_string(++count) + form;
        form.empty() ? write_items(root / name, items)
                     : write_file(root / name, archive_of(items, form));
        const Intake intake = intake_of(name);
        Texts found{platform_name(intake.platform)};
        for (const Student& student : intake.students) found.push_back(student.id + taken(student));
        EXPECT_EQ(found, (Texts{platform_name(platform), "7one", "12two"})) << wrapper << form;
        EXPECT_THAT(intake.attention, IsEmpty());
      }
    }
  }
}

TEST_F(Platforms, a_lone_student_is_no_wrapper) {
  for (const char* path : {"a/dot.hpp", "a/work/dot.hpp", "a/lessons/01_one/dot.hpp"}) {
    const Intake intake = intake_of_zip({{path, "one"}});
    ASSERT_EQ(intake.students.size(), 1U);
    EXPECT_EQ(intake.students[0].id + taken(intake.students[0]), "aone");
  }
}

TEST_F(Platforms, the_last_attempt_counts_and_a_receipt_names_the_student) {
  const Intake intake = intake_of_zip({{"Work_stu_a_attempt_2026-03-05-08-00-00_dot.hpp", "new"},
                                       {"Work_stu_a_attempt_2026-03-05-08-00-00.txt",
                                        "Name: Student A (stu_a)\r\nAssignment: Work"},
                                       {"Work_stu_a_attempt_2026-03-04-21-05-00_dot.hpp", "old"}});
  const Student& student = intake.students.at(0);
  EXPECT_EQ((Texts{student.id, student.name, taken(student)}),
            (Texts{"stu_a", "Student A", "new"}));
  EXPECT_EQ(student.answers.at(0).arrival.time, clock_time(2026, 3, 5, 8, 0, 0));
  EXPECT_THAT(student.repairs, Contains(HasSubstr("there is a later attempt")));
}

TEST_F(Platforms, a_file_of_nobody_is_listed) {
  const Intake intake = intake_of_zip({{"a_1_2_dot.hpp", "one"}, {"dot.hpp", "two"}});
  EXPECT_EQ(intake.attention, Texts{"dot.hpp belongs to no student, and was not graded."});
}

TEST_F(Platforms, a_stray_with_numbers_in_its_name_is_not_canvas) {
  const Intake intake = intake_of_zip({{"a/dot.hpp", "one"}, {"notes_2026_3_final.pdf", ""}});
  EXPECT_EQ(intake.students.at(0).id, "a");
  EXPECT_THAT(intake.attention, Contains(HasSubstr("final.pdf belongs to no student")));
}

TEST_F(Platforms, one_submission_must_be_asked_for) {
  write_items(root / "in", {{"dot.hpp", "one"}});
  EXPECT_THAT(error_of([&] { intake_of("in"); }), HasSubstr("--platform single"));
  run.platform = Platform::single;
  EXPECT_EQ(taken(intake_of("in").students.at(0)), "one");
  fs::remove(root / "in/dot.hpp");
  EXPECT_EQ(taken(intake_of("in").students.at(0)), "nothing");
}

TEST_F(Platforms, a_download_inside_another_archive_is_not_one_student) {
  for (const auto& [first, second] : std::map<std::string, std::string>{
           {"a_7_900_dot.hpp", "b_12_901_dot.hpp"},
           {"A_7_assignsubmission_file/dot.hpp", "B_12_assignsubmission_file/dot.hpp"},
           {"w_a_attempt_2026-03-04-21-05-00_dot.hpp", "w_b_attempt_2026-03-04-21-05-00_dot.hpp"},
           {"5-7 - A - Mar 4, 2026 905 PM/dot.hpp", "5-8 - B - Mar 4, 2026 905 PM/dot.hpp"}}) {
    const Student student =
        intake_of_zip({{"class.zip", archive_of({{first, "one"}, {second, "one"}})}})
            .students.at(0);
    EXPECT_EQ(taken(student), "not_run") << first;
    EXPECT_THAT(student.answers.at(0).message, HasSubstr("several students")) << first;
  }
  const std::string own =
      archive_of({{"dot.hpp", "mine"}, {"dot_1_2_a.csv", ""}, {"dot_3_4_a.csv", ""}});
  EXPECT_EQ(taken(intake_of_zip({{"a.zip", own}}).students.at(0)), "mine");
}

TEST_F(Platforms, half_a_download_is_refused) {
  const std::string whole = archive_of({{"a/dot.hpp", "one"}, {"b/dot.hpp", "two"}});
  write_file(root / "in.zip", whole.substr(0, whole.size() / 2));
  EXPECT_THAT(error_of([&] { intake_of("in.zip"); }), HasSubstr("cut short"));
}

}  // namespace
}  // namespace dojo::grading::testing
