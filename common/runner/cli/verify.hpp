/// @file
/// The work of `dojo verify`, which `dojo test` ends with.
#pragma once

#include <cstddef>
#include <string>

#include "runner/cli/subcommand.hpp"

namespace dojo {

/// How many tests or proofs ended in each way.
struct Tally {
  std::size_t passed = 0;   ///< They held.
  std::size_t failed = 0;   ///< They did not.
  std::size_t skipped = 0;  ///< This build could not tell.

  /// Ends with the line `N passed, M failed`.
  [[nodiscard]] std::string text() const;
};

/// Proves the exercises that @p arguments select, and prints each outcome as it becomes known.
Tally verify_exercises(const Arguments& arguments);

}  // namespace dojo
