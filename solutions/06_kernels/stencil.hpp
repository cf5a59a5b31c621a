/// @file
/// Smooth a grid with a five-point stencil.
#pragma once
#include <Kokkos_Core.hpp>

/// Sets each interior point of @p out to the mean of five points of @p in: the same point and its
/// neighbours above, below, left and right. The border of @p out stays as it is.
///
/// Use an MDRangePolicy, with one iteration for each point. The two grids have the same extents.
/// One with fewer than 3 rows or columns has no interior, and then nothing changes.
template <class ExecSpace>
void stencil(Kokkos::View<const double**, ExecSpace> in,
             /*maybe_unused*/ Kokkos::View<double**, ExecSpace> out) {
  /*maybe_unused*/ const int rows = in.extent_int(0);
  /*maybe_unused*/ const int columns = in.extent_int(1);
  // STUB:   // TODO: one kernel over the interior, if there is one (about 6 lines).
  // BEGIN SOLUTION
  // Kokkos refuses an upper bound that is below the lower one.
  if (rows < 3 || columns < 3) return;

  const Kokkos::MDRangePolicy<ExecSpace, Kokkos::Rank<2>> interior({1, 1}, {rows - 1, columns - 1});
  // No iteration reads what another writes, so they may run in any order.
  Kokkos::parallel_for(
      "stencil", interior, KOKKOS_LAMBDA(int i, int j) {
        out(i, j) = (in(i, j) + in(i - 1, j) + in(i + 1, j) + in(i, j - 1) + in(i, j + 1)) / 5;
      });
  // END SOLUTION
}
