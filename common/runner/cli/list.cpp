#include <iostream>
#include <nlohmann/json.hpp>

#include "runner/cli/commands.hpp"
#include "runner/cli/workspace.hpp"
#include "runner/student/course_text.hpp"
#include "runner/support/error.hpp"
#include "runner/support/json.hpp"

namespace dojo {
namespace {

Json list_json(const Course& course, const Progress& progress) {
  Json exercises = Json::array();
  for (const Exercise& exercise : course.exercises) {
    exercises.push_back(
        {{"name", exercise.name},
         {"lesson", exercise.lesson},
         {"title", exercise.title},
         {"file", display_path(exercise.student_file(), course.root)},
         {"solution", exercise.has_solutions()
                          ? Json(display_path(exercise.solution_file(), course.root))
                          : Json()},
         {"points", json_number(exercise.points())},
         {"state", to_string(progress.state(exercise))}});
  }
  return {{"schema", 1}, {"current", progress.current().name}, {"exercises", exercises}};
}

int list_exercises(const Arguments& arguments) {
  const Workspace workspace(arguments);
  const Course& course = workspace.course;
  const Progress progress = workspace.load_progress();
  if (arguments.has("--json")) {
    std::cout << dump_json(list_json(course, progress));
    return exit_passed;
  }
  std::cout << exercise_list(course, progress, progress.current(), workspace.style).text;
  std::cout << "\n" << progress_text(course, progress, workspace.style);
  return exit_passed;
}

}  // namespace

Subcommand list_command() {
  return {"list",
          "List the exercises and how far you are",
          {parameters::json(), parameters::extra()},
          list_exercises};
}

}  // namespace dojo
