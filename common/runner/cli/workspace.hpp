/// @file
/// What most subcommands begin with.
#pragma once

#include <string>
#include <vector>

#include "runner/cli/subcommand.hpp"
#include "runner/judge/judge.hpp"
#include "runner/student/progress.hpp"
#include "runner/support/places.hpp"
#include "runner/terminal/style.hpp"

namespace dojo {

/// The course that the environment points to.
struct Workspace {
  Places places;  ///< Its folders.
  Course course;  ///< Its lessons, with those of every `--extra` folder.
  Style style;    ///< What standard output can show.

  /// Loads the course. A broken lesson is an error unless @p arguments name other exercises.
  explicit Workspace(const Arguments& arguments);

  /// The exercises that `NAME...` stands for in @p arguments. Throws UserError if there are none.
  [[nodiscard]] std::vector<const Exercise*> named_exercises(const Arguments& arguments) const;

  /// A judge with the build's toolchain and cache.
  [[nodiscard]] Judge make_judge() const;

  /// The student's progress, which reports its troubles on standard error.
  [[nodiscard]] Progress load_progress() const;
};

/// The parameters that several subcommands share.
namespace parameters {
Parameter names();    ///< `NAME...`: exercises or lessons.
Parameter backend();  ///< `--backend`, any number of times.
Parameter json();     ///< `--json`.
Parameter jobs();     ///< `--jobs`.
Parameter seed();     ///< `--seed`.
Parameter extra();    ///< `--extra`: further folders that are laid out like a course.
}  // namespace parameters

/// The value of `--jobs`, or the number of cores.
unsigned job_count(const Arguments& arguments);

/// The reference solution of @p exercise. Throws UserError in a handout, which has none.
std::string read_solution(const Exercise& exercise);

}  // namespace dojo
