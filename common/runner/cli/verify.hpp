/// @file
/// The work of `dojo verify`, as far as `dojo test` and `dojo agree` share it.
#pragma once

#include <cstddef>
#include <string>
#include <vector>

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

/// Whether the values of `--only` in @p only select the variant of @p kind called @p name.
bool is_asked_for(const std::vector<std::string>& only, const std::string& kind,
                  const std::string& name);

/// Throws UserError if one of @p only is neither a kind of variant nor among the @p known names.
void refuse_unknown_variants(const std::vector<std::string>& only, std::vector<std::string> known);

/// Proves the exercises that @p arguments select, and prints each outcome as it becomes known.
Tally verify_exercises(const Arguments& arguments);

}  // namespace dojo
