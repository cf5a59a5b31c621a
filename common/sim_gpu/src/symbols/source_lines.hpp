/// @file
/// From a call stack to the user's line.
#pragma once

#include <string>

#include "symbols/sites.hpp"

namespace dojo::sim::detail {

/// A line of the user's code.
struct SourceLine {
  std::string file;  ///< Relative to the course if it lies inside; empty if unknown.
  int line = 0;      ///< Counted from 1; 0 if unknown.
  std::string code;  ///< The line's text, if the file can be read.
};

/// Returns the innermost line of @p site that is not a library's.
SourceLine user_line(SiteId site);

/// Returns `file:line`, followed by the code if it is known.
std::string to_string(const SourceLine& source);

}  // namespace dojo::sim::detail
