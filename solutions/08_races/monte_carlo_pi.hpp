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
double monte_carlo_pi(/*maybe_unused*/ int players, /*maybe_unused*/ int darts_each,
                      /*maybe_unused*/ std::uint64_t seed) {
  // STUB:   // TODO: make a pool, count the hits with one iteration per player, and scale (about 14 lines).
  // STUB:   return 0;
  // BEGIN SOLUTION
  const Kokkos::Random_XorShift64_Pool<ExecSpace> pool(seed);
  std::int64_t hits = 0;
  Kokkos::parallel_reduce(
      "monte_carlo_pi", Kokkos::RangePolicy<ExecSpace>(0, players),
      KOKKOS_LAMBDA(int /*player*/, std::int64_t& partial) {
        // Borrowing takes a lock on a GPU, so one generator serves all of this player's darts.
        auto generator = pool.get_state();
        for (int dart = 0; dart < darts_each; ++dart) {
          const double x = generator.drand();
          const double y = generator.drand();
          if (x * x + y * y < 1) ++partial;
        }
        // Releases the lock, and saves the state so that the next borrower draws new numbers.
        pool.free_state(generator);
      },
      hits);
  return 4.0 * static_cast<double>(hits) / players / darts_each;
  // END SOLUTION
}
