/// @file
/// Which tests a change to the project can reach.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "runner/course/course.hpp"

namespace dojo {

/// A part of the project's tests.
struct TestScope {
  bool is_everything = false;       ///< If so, the sets say nothing.
  std::set<std::string> groups;     ///< Folders of `tests/`, and lessons for their worked examples.
  std::set<std::string> exercises;  ///< Those to prove.
};

/// The files under @p root, new and deleted ones too, that differ from where the checkout left
/// @p commit. Throws UserError if git cannot tell.
std::vector<std::string> changed_files(const fs::path& root, const std::string& commit);

/// The tests that @p files can reach. A file that it does not know reaches everything.
TestScope scope_of(const Course& course, const std::vector<std::string>& files);

}  // namespace dojo
