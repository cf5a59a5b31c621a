#include <poll.h>
#include <unistd.h>

#include <iostream>

#include "runner/cli/commands.hpp"
#include "runner/cli/workspace.hpp"
#include "runner/course/marks.hpp"
#include "runner/student/backup.hpp"
#include "runner/student/course_text.hpp"
#include "runner/student/reading.hpp"
#include "runner/support/error.hpp"
#include "runner/support/text.hpp"
#include "runner/terminal/diff.hpp"
#include "runner/terminal/screen.hpp"

namespace dojo {
namespace {

Parameter one_exercise() {
  return {"NAME", "The exercise (default: the current one)", Takes::exercise};
}

const Exercise& named_or(const Exercise& fallback, const Course& course,
                         const Arguments& arguments) {
  return arguments.has("NAME") ? course.exercise(arguments.value("NAME")) : fallback;
}

int read_page(const Arguments& arguments) {
  const Workspace workspace(arguments);
  const fs::path page = arguments.has("NAME") ? find_page(workspace.course, arguments.value("NAME"))
                                              : page_of(workspace.load_progress().current());
  const std::string text = page_text(workspace.course, page, workspace.style);
  if (arguments.has("--no-pager") || !Screen::would_scroll(text)) {
    std::cout << text;
    return exit_passed;
  }
  Screen screen;
  std::optional<int> key;
  for (std::ptrdiff_t row = 0; key != 'q' && key != key_escape && key != key_closed;
       key = screen.read_key(100)) {
    if (!(key && screen.scroll(*key, row)) && !screen.needs_drawing()) continue;
    const Style style = Style::of(STDOUT_FILENO);
    screen.draw("", page_text(workspace.course, page, style),
                keys_text({"space:down", "b:up", "q:quit"}, style), row);
  }
  return exit_passed;
}

int show_hint(const Arguments& arguments) {
  const Workspace workspace(arguments);
  Progress progress = workspace.load_progress();
  const Exercise& exercise = named_or(progress.current(), workspace.course, arguments);
  const Hints hints = progress.reveal_hint(exercise, arguments.number("--task", 0));
  std::cout << hints_text(exercise, hints, workspace.style);
  if (hints.shown.size() == hints.total && exercise.has_solutions()) {
    std::cout << "There are no more hints. `dojo solution " << exercise.name
              << "` shows the reference.\n";
  }
  return exit_passed;
}

bool student_agrees(const std::string& question) {
  std::cerr << question << " (y/n) " << std::flush;
  // A script may pipe the reply in, but must not be left waiting for one.
  pollfd input{STDIN_FILENO, POLLIN, 0};
  std::string reply;
  if ((::isatty(STDIN_FILENO) == 0 && ::poll(&input, 1, 2000) <= 0) ||
      !std::getline(std::cin, reply)) {
    std::cerr << "\n";
    throw UserError("there was no reply. Add --yes to go on without the question.");
  }
  reply = lower_case(trim(reply));
  return reply == "y" || reply == "yes";
}

int show_solution(const Arguments& arguments) {
  const Workspace workspace(arguments);
  const Progress progress = workspace.load_progress();
  const Exercise& exercise = named_or(progress.latest(), workspace.course, arguments);
  const std::string solution = without_marks(decode_text(read_solution(exercise)).text);
  if (progress.state(exercise) == State::todo && !arguments.has("--yes") &&
      !student_agrees(exercise.name + " has not passed yet. Show the solution anyway?")) {
    std::cout << "`dojo hint " << exercise.name << "` gives a nudge instead.\n";
    return exit_passed;
  }
  const std::string own = text_if_there(exercise.student_file());
  const std::string hunks = diff_text(without_marks(own), solution, workspace.style);
  if (hunks.empty()) {
    std::cout << "Your file is the same as the solution.\n";
  } else {
    std::cout << printable("--- " + display_path(exercise.student_file(), exercise.root) +
                           "\n+++ " + display_path(exercise.solution_file(), exercise.root) + "\n")
              << hunks;
  }
  return exit_passed;
}

int reset_to_stub(const Arguments& arguments) {
  const Workspace workspace(arguments);
  Progress progress = workspace.load_progress();
  const Exercise& exercise = named_or(progress.latest(), workspace.course, arguments);
  std::cout << printable(reset_exercise(exercise)) << "\n";
  progress.forget(exercise);
  return exit_passed;
}

}  // namespace

Subcommand read_command() {
  return {"read",
          "Show a lesson's text",
          {{"NAME", "An exercise, a lesson or a page of the manual (default: the current exercise)",
            Takes::exercise},
           {"--no-pager", "Print all of it at once"}},
          read_page};
}

Subcommand hint_command() {
  return {"hint",
          "Show one more hint",
          {one_exercise(),
           {"--task", "The task of a capstone (default: the first that has not passed)",
            Takes::number}},
          show_hint};
}

Subcommand solution_command() {
  return {"solution",
          "Show how the reference solution differs from your file",
          {one_exercise(), {"--yes", "Do not ask, even if the exercise has not passed"}},
          show_solution};
}

Subcommand reset_command() {
  return {"reset",
          "Bring the stub back, keeping a copy of your work",
          {one_exercise(), parameters::extra()},
          reset_to_stub};
}

}  // namespace dojo
