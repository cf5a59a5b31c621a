/// @file
/// Estimate pi with random numbers drawn in a kernel.
#pragma once
#include <Kokkos_Core.hpp>
#include <Kokkos_Random.hpp>
#include <cstdint>

/// Throws darts at random points (x, y) of the unit square, and returns 4 * hits / all darts.
///
/// A dart hits if x * x + y * y < 1. There are @p players, who throw @p darts_each darts; both
/// numbers are at least 1. Throw them in a kernel on ExecSpace, with a pool made from @p seed.
template <class ExecSpace>
double monte_carlo_pi([[maybe_unused]] int players, [[maybe_unused]] int darts_each,
                      [[maybe_unused]] std::uint64_t seed) {
  // TODO: make a pool, count the hits with one iteration per player, and scale (about 14 lines).
  return 0;
}
