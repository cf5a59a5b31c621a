#include "classroom.hpp"

namespace dojo::grading::testing {
namespace {

using ClassRuns = Classroom;

TEST_F(ClassRuns, identical_files_are_judged_once_and_only_what_changed_again) {
  write_items(run.input, {{"a/dot.hpp", "right\n"},
                          {"b/Dot.hpp", as_utf16("right\n")},
                          {"c/dot.hpp", "wrong"},
                          {"d/", ""}});
  EXPECT_FALSE(grade().review.changes);
  EXPECT_EQ(scores(), "a=10 b=10 c=0 d=0");
  EXPECT_EQ(examined.answers, (Texts{"right\n", "wrong"}));
  EXPECT_EQ(grade().review.changes, Texts{});
  EXPECT_THAT(examined.answers, IsEmpty());

  write_file(run.input / "c/dot.hpp", "right now");
  EXPECT_EQ(grade().review.changes, Texts{"c: 0 -> 10 (dot 0 -> 10: c/dot.hpp has changed)"});
  EXPECT_EQ(examined.answers, Texts{"right now"});
  EXPECT_THAT(output("changes.txt"), HasSubstr("c: 0 -> 10"));

  run.assignment = assignment("[points]\ndot = 3");
  grade();
  EXPECT_EQ(scores(), "a=3 b=3 c=3 d=0");
  EXPECT_THAT(examined.answers, IsEmpty());
  run.assignment = assignment("exercises = 'dot'\n[limits]\ncpu_seconds = 1");
  grade();
  EXPECT_EQ(examined.answers.size(), 2U);
}

TEST_F(ClassRuns, a_run_that_died_resumes_with_its_seed_and_verdicts) {
  write_items(run.input,
              {{"a/dot.hpp", "right a"}, {"b/dot.hpp", "wrong"}, {"c/dot.hpp", "right c"}});
  examined.die_after = 2;
  EXPECT_EQ(error_of([&] { grade(); }), "killed");
  const auto seeds = examined.seeds;
  grade();
  EXPECT_EQ(examined.answers, Texts{"right c"});
  EXPECT_EQ(examined.seeds, seeds);
  EXPECT_EQ(scores(), "a=10 b=0 c=10");

  write_file(fs::directory_iterator(run.out / "record/verdicts")->path(), "{\"schema\": 1, \"res");
  EXPECT_EQ(grade().review.changes, Texts{});
  EXPECT_EQ(examined.answers.size(), 1U);
  run.out = root / "another";
  examined.die_after = 0;
  grade();
  EXPECT_NE(examined.seeds, seeds);
}

TEST_F(ClassRuns, running_out_of_time_counts_only_when_alone) {
  write_items(run.input,
              {{"a/dot.hpp", "right slow"}, {"b/dot.hpp", "right stuck"}, {"c/dot.hpp", "right"}});
  run.jobs = 8;
  grade();
  EXPECT_EQ(scores(), "a=10 b=0 c=10");
  ASSERT_EQ(examined.answers.size(), 5U);
  EXPECT_EQ((Texts{examined.answers[3], examined.answers[4]}),
            (Texts{"right slow", "right stuck"}));
}

TEST_F(ClassRuns, what_was_not_run_is_no_zero_and_is_tried_again) {
  write_items(run.input, {{"a/dot.hpp", "right device"}, {"b/dot.hpp", "right"}});
  write_file(run.gradebook.file = root / "export.csv", "Student,ID,Work (1)\nA,a,\nB,b,\n");
  examined.has_device = false;
  const Summary summary = grade();
  EXPECT_EQ(scores(), "a= b=10");
  EXPECT_EQ(summary.mean, 10);
  EXPECT_THAT(summary.review.attention(), Contains(HasSubstr("a: dot: No score (not_run)")));
  EXPECT_EQ(output("gradebook.csv"), "Student,ID,Work (1)\n    Points Possible,,10\nB,b,10\n");

  examined.has_device = true;
  run.gradebook.file.clear();
  grade();
  EXPECT_EQ(scores(), "a=10 b=10");
  EXPECT_FALSE(fs::exists(run.out / "gradebook.csv")) << "It would import old grades.";
}

TEST_F(ClassRuns, hidden_checks_take_points_and_leak_nothing) {
  write_items(root, {{"hidden/solver.cpp", "checks"},
                     {"in/a/solver.hpp", "right"},
                     {"in/b/solver.hpp", "overfit"},
                     {"in/c/solver.hpp", "half"},
                     {"in/d/solver.hpp", "wrong"}});
  run.assignment = assignment("exercises = 'solver'\nhidden_checks = 'hidden'");
  grade();
  EXPECT_EQ(scores(), "a=10 b=4 c=4 d=0");
  EXPECT_EQ(examined.seeds.size(), 2U);
  EXPECT_THAT(output("feedback/b.txt"), HasSubstr("Hidden checks: not all passed"));
  EXPECT_THAT(output("report.html"), HasSubstr("Fails the hidden check Task2.SECRET_name"));
  const auto for_students = [&] {
    return output("feedback/a.txt") + output("feedback/b.txt") + output("feedback/c.txt") +
           output("junit.xml");
  };
  EXPECT_THAT(for_students(), Not(HasSubstr("SECRET")));

  write_file(root / "hidden/solver.cpp", "does not compile");
  grade();
  EXPECT_EQ(examined.answers.size(), 3U) << "The open checks' verdicts still hold.";
  EXPECT_EQ(scores(), "a= b= c= d=0");
  EXPECT_THAT(for_students(), Not(HasSubstr("SECRET")));
  run.check_reference = true;
  EXPECT_THAT(error_of([&] { grade(); }), HasSubstr("hidden/solver.cpp"));
}

TEST_F(ClassRuns, overrides_outlast_a_regrade_as_a_spreadsheet_saved_them) {
  run.assignment = assignment("exercises = 'dot'\n[late]\npercent = 50");
  write_items(run.input, {{"a_1_9_dot.hpp", "wrong"},
                          {"b_LATE_2_9_dot.hpp", "right"},
                          {"c_3_8_dot.hpp", "wrong"},
                          {"c_3_9_dot-1.hpp", "right"},
                          {"d_4_9_mine.hpp", "right"},
                          {"e_LATE_5_9_dot.hpp", "right"}});
  grade();
  EXPECT_EQ(scores(), "1=0 2=5 3= 4= 5=5");
  const std::string overrides = as_utf16(
      "Student;Exercise;Score;File;Days late;Reason;Who\n1;Dot;7,5;;;Nearly\n;;;;;\n2;;;;0;\n"
      "3;dot;;c_3_9_dot-1.hpp;;\n4;dot;;d_4_9_mine.hpp;;\n5;;6;;;\n6;;1;;;\n");
  write_file(run.out / "overrides.csv", overrides);
  grade();
  write_file(run.input / "a_1_9_dot.hpp", "still wrong");
  const Summary summary = grade();
  EXPECT_EQ(scores(), "1=7.5 2=10 3=10 4=10 5=6 6=1");
  EXPECT_THAT(summary.review.attention(),
              Contains(HasSubstr("overrides.csv:8 gives a score to 6")));
  EXPECT_THAT(output("feedback/1.txt"), HasSubstr("Set by the instructor: Nearly"));
  EXPECT_EQ(output("overrides.csv"), overrides);
  write_file(run.input / "a_1_9_dot.hpp", "right at last");
  EXPECT_THAT(grade().review.attention(),
              Contains(HasSubstr("overrides.csv:2 gives 7.5, but the checks give 10")));

  for (const std::string rows :
       {"1,dott,1", "1,dot,many", "1,dot,-1", "1,dot,", ",dot,1", "2,dot,1"}) {
    write_file(run.out / "overrides.csv", "student,exercise,score\n2,dot,1\n" + rows);
    EXPECT_THAT(error_of([&] { grade(); }), HasSubstr("overrides.csv:3: ")) << rows;
  }
}

TEST_F(ClassRuns, an_instructors_own_exercise_may_have_capitals_in_its_name) {
  write_items(root / "own",
              {{"lessons/90_Own/lesson.json", R"({"schema": 1, "title": "Own", "exercises":
      [{"name": "MyScale", "title": "Scale", "points": 10, "hints": ["a", "b", "c"]}]})"},
               {"lessons/90_Own/MyScale.hpp", "stub"},
               {"tests/lessons/90_Own/MyScale/checks.cpp", "checks"}});
  run.assignment = assignment("lessons = 'own'\nexercises = 'MyScale'");
  write_items(run.input, {{"a/MyScale.hpp", "right"},
                          {"b/myscale (1).hpp", "right"},
                          {"c/mine.hpp", "right"},
                          {"d/MyScale.hpp", "wrong"},
                          {"e/solutions/90_Own/MyScale.hpp", "right"}});
  grade();
  EXPECT_EQ(scores(), "a=10 b=10 c= d=0 e=");
  write_file(run.out / "overrides.csv",
             "student,exercise,score,file\nc,MyScale,,c/mine.hpp\nd,MyScale,3,\n");
  grade();
  EXPECT_EQ(scores(), "a=10 b=10 c=10 d=3 e=");
}

TEST_F(ClassRuns, without_a_list_the_exercises_worked_on_are_graded) {
  run.assignment = Assignment::load(course, {});
  write_items(run.input,
              {{"a/dot.hpp", "right"}, {"a/axpy.hpp", "stub"}, {"b/dot.hpp", "wrong"}, {"c/", ""}});
  const Summary summary = grade();
  EXPECT_EQ(scores(), "a=10 b=0 c=0");
  EXPECT_EQ(summary.max_score, 10);
  run.out = root / "second";
  write_items(
      run.input = root / "downloads",
      {{"class.zip", archive_of({{"a_1_8_dot.hpp", "right"}, {"b_2_9_dot.hpp", "right"}})}});
  EXPECT_THAT(error_of([&] { grade(); }), HasSubstr("class: This archive holds"));
}

TEST_F(ClassRuns, the_output_folder_is_safe_to_point_anywhere) {
  write_items(run.input, {{"a/dot.hpp", "right"}});
  write_file(run.out / "grades.csv", "last year's");
  EXPECT_THAT(error_of([&] { grade(); }), HasSubstr("would be overwritten"));
  EXPECT_EQ(output("grades.csv"), "last year's");
  write_file((run.out = root / "marking") / "feedback/a.txt", "written by hand");
  EXPECT_THAT(error_of([&] { grade(); }), HasSubstr("would be overwritten"));
  EXPECT_EQ(output("feedback/a.txt"), "written by hand");
  run.out = run.input;
  EXPECT_THAT(error_of([&] { grade(); }), HasSubstr("another folder"));
  run.out = run.input / "graded";
  grade();
  EXPECT_EQ(scores(), "a=10");
  EXPECT_EQ(fs::status(run.out).permissions(), fs::perms::owner_all);
  const FileLock lock = lock_output(run.out);
  EXPECT_THAT(error_of([&] { grade(); }), HasSubstr("Another run"));
}

TEST_F(ClassRuns, a_build_for_a_gpu_stops_where_there_is_none) {
  write_items(run.input, {{"a/dot.hpp", "wrong"}});
  write_file(course / "solutions/01_one/dot.hpp", "right device");
  examined.indispensable = {"Cuda"};
  examined.has_device = false;
  EXPECT_THAT(error_of([&] { grade(); }),
              AllOf(HasSubstr("Cuda cannot run"), HasSubstr("--slurm-gpus")));
  EXPECT_EQ(examined.answers, Texts{"right device"});
  EXPECT_FALSE(fs::exists(run.out / "grades.csv"));
  examined.has_device = true;
  EXPECT_EQ(graded(), "a=0");
}

TEST_F(ClassRuns, the_hosts_backends_alone_are_refused_with_the_remedy) {
  Toolchain toolchain;
  const auto add = [&](const char* name, BackendKind kind) {
    toolchain.backends.emplace_back().name = name;
    toolchain.backends.back().kind = kind;
  };
  const auto problem = [&] {
    return error_of([&] { indispensable_devices(toolchain, run.assignment); });
  };
  add("OpenMP", BackendKind::host);
  toolchain.left_out = {{"SimGpu", "this processor is unknown"}};
  EXPECT_THAT(problem(), AllOf(HasSubstr("this processor is unknown"), HasSubstr("docs/setup.md")));
  add("Cuda", BackendKind::device);
  EXPECT_EQ(indispensable_devices(toolchain, run.assignment), Texts{"Cuda"});
  toolchain.backends.pop_back();
  add("SimGpu", BackendKind::simulated);
  EXPECT_THAT(indispensable_devices(toolchain, run.assignment), IsEmpty());
  run.assignment.backends = {"openmp"};
  EXPECT_THAT(problem(), HasSubstr("Add SimGpu to --backend"));
  run.assignment = assignment("\nbackends = ['OpenMP']");
  EXPECT_THAT(problem(), HasSubstr("work.toml:2, or name no backend"));
}

TEST(ProgressText, tells_the_time_left) {
  EXPECT_EQ(progress_text(50, 200, 120), "50/200 answers, about 6 min left");
  EXPECT_EQ(progress_text(1, 101, 60), "1/101 answers, about 1 h 40 min left");
  EXPECT_EQ(progress_text(4, 4, 12), "4/4 answers in 12 s");
}

}  // namespace
}  // namespace dojo::grading::testing
