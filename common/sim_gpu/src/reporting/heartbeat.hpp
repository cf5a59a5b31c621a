/// @file
/// Shows that a long run is alive.
#pragma once

#include <cstdint>
#include <string>

namespace dojo::sim::detail {

/// Notes that @p kernel has begun @p done of its @p total threads or teams, and says so on standard
/// error now and then.
void note_progress(const std::string& kernel, std::uint64_t done, std::uint64_t total);

}  // namespace dojo::sim::detail
