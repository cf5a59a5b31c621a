/// @file
/// The mutation run: a solution without one of its copies, barriers or fences.
#pragma once

#include <vector>

#include "runner/verify/variants.hpp"

namespace dojo {

/// What stands in a mutant where the statement was.
inline constexpr std::string_view mutant_gap = "{/* deleted */}";

/// One variant of @p solution for each statement that is a call of `deep_copy`, `team_barrier`,
/// `fence`, `modify...` or `sync...`, with that statement deleted and every line left in its place.
std::vector<Variant> make_mutants(const Variant& solution);

}  // namespace dojo
