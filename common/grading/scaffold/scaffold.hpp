/// @file
/// Starting an instructor's own exercise.
#pragma once

#include <string>

#include "runner/support/files.hpp"

namespace dojo::grading {

/// What `dojo new` is asked for.
struct NewExercise {
  std::string name;               ///< Unique in the course.
  std::string lesson = "90_own";  ///< A lesson that exists, or the folder name of a new one.
  std::string private_root;       ///< A folder laid out like a course; empty for the course itself.
  std::string title = "Scale a View in place";  ///< One line for lists.
  double points = 10;                           ///< What it is worth.
};

/// Writes a complete, working exercise for the course in @p course_root and enters it in its
/// lesson's manifest and text. Returns what to tell the user. Throws UserError, having written
/// nothing, if a name is unfit or taken, or if one of the files exists.
std::string scaffold_exercise(const fs::path& course_root, const NewExercise& request);

}  // namespace dojo::grading
