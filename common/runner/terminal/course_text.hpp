/// @file
/// Progress, the list of exercises and hints as a student reads them.
#pragma once

#include <string>

#include "runner/student/progress.hpp"
#include "runner/terminal/style.hpp"

namespace dojo {

/// One line with a bar and the count of exercises passed.
std::string progress_text(const Course& course, const Progress& progress, const Style& style);

/// The line of a list for @p exercise, cut to the terminal's width and without its newline.
/// @p marked puts an arrow before it.
std::string exercise_row(const Course& course, const Exercise& exercise, State state, bool marked,
                         const Style& style);

/// The hints of @p exercise that have been revealed, numbered.
std::string hints_text(const Exercise& exercise, const Hints& hints, const Style& style);

}  // namespace dojo
