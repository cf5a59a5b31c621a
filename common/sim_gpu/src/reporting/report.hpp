/// @file
/// Telling the user about a fault or a suspicion.
#pragma once

#include <string>
#include <vector>

#include "reporting/sites.hpp"

namespace dojo::sim::detail {

/// The kinds of fault. Each has a heading in docs/mistakes.md.
enum class Kind : std::uint8_t {
  wrong_side,
  race,
  too_early,
  bad_memory,
  teams,
  host_only_call,
  bad_format,
  random_pool,
  abort,
};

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

/// Reports a fault, and ends the process with status 1.
[[noreturn]] void fail(Kind kind, const Finding& finding);

/// Returns whether a handler has taken over the reporting.
bool has_fault_handler();

/// Raises something that fails in only some GPU builds: as a fault if SimGpu is strict, and
/// otherwise as a warning, once.
void object_to(Kind kind, const Finding& finding);

/// Keeps a likely cause of a wrong result, unless the same is kept already.
void suspect(Finding finding);

}  // namespace dojo::sim::detail
