#include "runner/cli/workspace.hpp"

#include <unistd.h>

#include <algorithm>
#include <iostream>

#include "runner/support/error.hpp"
#include "runner/support/parallel.hpp"
#include "runner/support/text.hpp"

namespace dojo {

Workspace::Workspace(const Arguments& arguments)
    : places(Places::from_environment()), style(Style::of(STDOUT_FILENO)) {
  const std::vector<std::string> extra = arguments.values("--extra");
  const auto load = arguments.has("NAME") ? Course::load_leniently : Course::load;
  course = load(places.course, {extra.begin(), extra.end()});
}

std::vector<const Exercise*> Workspace::named_exercises(const Arguments& arguments) const {
  std::vector<const Exercise*> exercises = course.select(arguments.values("NAME"));
  if (exercises.empty()) {
    throw UserError("there are no exercises in " +
                    (arguments.has("NAME") ? arguments.value("NAME") : course.root.string()));
  }
  return exercises;
}

Judge Workspace::make_judge() const { return {Toolchain::load(places.toolchain), places.cache}; }

Progress Workspace::load_progress() const {
  return {course,
          [](const std::string& text) { std::cerr << "dojo: " << printable(text) << "\n"; }};
}

namespace parameters {

Parameter names() { return {"NAME", "Exercises or lessons", Takes::exercise, true}; }

Parameter backend() {
  return {"--backend", "Use only this backend; may be repeated", Takes::backend, true};
}

Parameter json() { return {"--json", "Write JSON, and nothing else, to standard output"}; }

Parameter jobs() {
  return {"--jobs", "How many processes run at once (default: one per core)", Takes::number};
}

Parameter seed() { return {"--seed", "Draw other inputs for the checks", Takes::number}; }

Parameter extra() {
  return {"--extra", "Add the lessons of a folder that is laid out like the course", Takes::file,
          true};
}

}  // namespace parameters

unsigned job_count(const Arguments& arguments) {
  constexpr std::uint64_t most_jobs = 1024;
  return static_cast<unsigned>(std::min(arguments.number("--jobs", usable_cores()), most_jobs));
}

std::string read_solution(const Exercise& exercise) {
  if (!exercise.has_solutions()) throw UserError("this copy of the course has no solutions");
  return read_file(exercise.solution_file());
}

}  // namespace dojo
