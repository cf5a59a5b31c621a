/// @file
/// Copies of a student's work, kept in `.dojo/backups/`.
#pragma once

#include <string>
#include <string_view>

#include "runner/course/course.hpp"

namespace dojo {

/// Stores @p bytes under a new name that is made from @p file_name, and returns the copy's path.
fs::path keep_copy(const fs::path& course_root, const std::string& file_name,
                   std::string_view bytes);

/// Brings the stub of @p exercise back, after keeping a copy of whatever else its file holds.
/// Returns a sentence that says what was done. Throws UserError, before anything is lost.
std::string reset_exercise(const Exercise& exercise);

}  // namespace dojo
