/// @file
/// The assignment file, in TOML.
#pragma once

#include "grading/assignment/assignment.hpp"

namespace dojo::grading {

/// Reads @p file for the course in @p course_root. Throws UserError with file and line, also for a
/// key that it does not know.
Assignment read_assignment_file(const fs::path& course_root, const fs::path& file);

}  // namespace dojo::grading
