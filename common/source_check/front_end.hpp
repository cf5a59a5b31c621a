/// @file
/// Running Clang's front end.
#pragma once

#include <string>
#include <vector>

namespace dojo::source {

/// Writes the precompiled prelude, and returns whether that worked.
bool precompile();

/// Prints the findings in @p file, which a compiler builds with @p flags. Returns whether it could
/// be opened.
bool check_file(const std::string& file, const std::vector<std::string>& flags);

}  // namespace dojo::source
