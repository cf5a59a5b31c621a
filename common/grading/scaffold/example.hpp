/// @file
/// The small exercise that `dojo new` starts from.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "runner/course/course.hpp"

namespace dojo::grading {

/// The stub, the solution, the checks and the known answers, by where @p exercise keeps them.
std::map<fs::path, std::string> example_files(const Exercise& exercise);

/// The three hints that go with those files.
std::vector<std::string> example_hints();

/// The text of a new lesson.
std::string example_lesson_text(const std::string& title);

}  // namespace dojo::grading
