/// @file
/// Progress, the list of exercises and hints as a student reads them.
#pragma once

#include <string>

#include "runner/student/progress.hpp"
#include "runner/terminal/style.hpp"

namespace dojo {

/// One line with a bar and the count of exercises passed.
std::string progress_text(const Course& course, const Progress& progress, const Style& style);

/// All exercises with their states, under their lessons.
struct ExerciseList {
  std::string text;               ///< One row each, cut to the terminal's width.
  std::ptrdiff_t marked_row = 0;  ///< The row with the arrow, counted from 0.
};

/// The list of @p course, with an arrow at @p marked.
ExerciseList exercise_list(const Course& course, const Progress& progress, const Exercise& marked,
                           const Style& style);

/// A legend of @p keys, each written as `KEY:meaning`, on as many lines as it needs.
std::string keys_text(const std::vector<std::string>& keys, const Style& style);

/// The hints of @p exercise that have been revealed, numbered.
std::string hints_text(const Exercise& exercise, const Hints& hints, const Style& style);

}  // namespace dojo
