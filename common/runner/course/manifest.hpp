/// @file
/// Reading a lesson's `lesson.json`.
#pragma once

#include <vector>

#include "runner/course/course.hpp"

namespace dojo {

/// What one `lesson.json` says.
struct Manifest {
  Lesson lesson;                    ///< The lesson itself.
  std::vector<Exercise> exercises;  ///< Its exercises, in order.
};

/// Reads the manifest of the lesson called @p name in the course at @p root. Throws UserError that
/// names the file, the exercise and the field at fault.
Manifest read_manifest(const fs::path& root, const std::string& name);

}  // namespace dojo
