/// @file
/// What a report says, before its call stacks are turned into lines.
#pragma once

#include <string>
#include <vector>

#include "symbols/sites.hpp"

namespace dojo::sim::detail {

/// A line of code that a report points to.
struct Place {
  SiteId site = 0;        ///< Its call stack.
  std::string role = {};  ///< What happened there, as in "iteration 3 writes it".
  SiteId fallback = 0;    ///< Used if no frame of @ref site is the user's.
};

/// What happened, where, and what follows from it.
struct Finding {
  std::string headline;       ///< One sentence without a full stop.
  std::vector<Place> places;  ///< The first is the report's own file and line.
  std::string advice;         ///< What a GPU would do, and the repair.
};

}  // namespace dojo::sim::detail
