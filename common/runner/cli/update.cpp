#include <cstdlib>
#include <iostream>

#include "runner/cli/commands.hpp"
#include "runner/cli/workspace.hpp"
#include "runner/student/backup.hpp"
#include "runner/support/error.hpp"
#include "runner/support/text.hpp"

namespace dojo {
namespace {

/// An answer that is taken out of git's way for the time of the merge.
struct HeldAnswer {
  const Exercise* exercise;
  std::string work;
  std::optional<std::string> stub;
};

/// Unlike run_process(), this leaves git the terminal, on which it may ask for a password.
bool git(const Course& course, const std::string& words) {
  const std::string line = "git -C " + shell_quote(course.root.string()) + " " + words;
  return std::system(line.c_str()) == 0;  // NOLINT(cert-env33-c): every path is quoted.
}

std::vector<HeldAnswer> answers_in_the_way(const Course& course) {
  std::vector<HeldAnswer> held;
  for (const Exercise& exercise : course.exercises) {
    const auto work = try_read_file(exercise.student_file());
    if (!work) continue;
    const std::optional<std::string> stub = exercise.pristine_stub();
    const std::string file = shell_quote(exercise.student_file().string());
    if (work == stub || git(course, "diff --quiet 'HEAD...@{upstream}' -- " + file)) continue;
    keep_copy(course.root, exercise.file_name(), *work);
    held.push_back({&exercise, *work, stub});
  }
  return held;
}

int update_course(const Arguments& arguments) {
  const Workspace workspace(arguments);
  const Course& course = workspace.course;
  if (!fs::exists(course.root / ".git")) {
    throw UserError(course.root.string() + " is not a git checkout, so it cannot be updated");
  }
  // Its own merge would fail, and taking that back would throw the student's away.
  if (git(course, "rev-parse --verify --quiet MERGE_HEAD >/dev/null")) {
    throw UserError(
        "a git merge is under way. Commit it or run `git merge --abort`, and try again.");
  }
  if (!git(course, "rev-parse --verify --quiet '@{upstream}' >/dev/null") ||
      !git(course, "fetch")) {
    throw UserError("git could not fetch this branch's upstream. Nothing was changed.");
  }
  const std::vector<HeldAnswer> held = answers_in_the_way(course);
  for (const HeldAnswer& answer : held) {
    git(course,
        "checkout --quiet HEAD -- " + shell_quote(answer.exercise->student_file().string()));
  }
  const bool merged = git(course, "merge --no-edit --strategy-option=ours '@{upstream}'");
  if (!merged) git(course, "merge --abort 2>/dev/null");
  for (const HeldAnswer& answer : held) {
    write_file_atomically(answer.exercise->student_file(), answer.work);
    if (answer.exercise->pristine_stub() == answer.stub) continue;
    std::cout << "The stub of " << answer.exercise->name
              << " has changed, and your answer was kept. `dojo reset " << answer.exercise->name
              << "` starts from the new one.\n";
  }
  if (!merged) throw UserError("git could not merge the update. Your answers are as they were.");
  return exit_passed;
}

}  // namespace

Subcommand update_command() {
  return {"update",
          "Fetch the newest course with git, keeping your answers and progress",
          {},
          update_course};
}

}  // namespace dojo
