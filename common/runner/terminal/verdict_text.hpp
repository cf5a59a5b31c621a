/// @file
/// Verdicts as a student reads them.
#pragma once

#include <string>

#include "runner/terminal/style.hpp"
#include "runner/verdict/verdict.hpp"

namespace dojo {

/// How a verdict is shown.
struct VerdictView {
  Style style;           ///< Colour and width.
  std::string answer;    ///< The text that was judged, from which lines are quoted.
  bool verbose = false;  ///< Shows every failing check, all output and the compiler's whole log.
  std::string how_to_see_more = "--verbose";  ///< What the reader uses to get #verbose.
};

/// A line for each backend with its first cause, then the tasks, warnings and the answer's own
/// output. Nothing in it can act on a terminal but its own colours.
std::string verdict_text(const Result& result, const VerdictView& view);

/// Why @p backend did not pass: the cause, the student's line, and where to read more.
/// @p own_file is the name under which the verdict knows the answer.
std::string cause_text(const BackendResult& backend, const std::string& own_file,
                       const VerdictView& view);

/// The title line of a verdict on @p exercise.
std::string exercise_heading(const Exercise& exercise, const Style& style);

}  // namespace dojo
