/// @file
/// Finding the text that a student wants to read.
#pragma once

#include <string>

#include "runner/course/course.hpp"
#include "runner/terminal/style.hpp"

namespace dojo {

/// The text for @p exercise: its own page if it has one, and otherwise its lesson's.
fs::path page_of(const Exercise& exercise);

/// The page that a user means by @p name: an exercise's, a lesson's, or one of the manual.
/// Throws UserError with the nearest name.
fs::path find_page(const Course& course, const std::string& name);

/// The Markdown file @p page of @p course, laid out for @p style.
std::string page_text(const Course& course, const fs::path& page, const Style& style);

}  // namespace dojo
