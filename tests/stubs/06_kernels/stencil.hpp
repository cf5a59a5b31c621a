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
             [[maybe_unused]] Kokkos::View<double**, ExecSpace> out) {
  [[maybe_unused]] const int rows = in.extent_int(0);
  [[maybe_unused]] const int columns = in.extent_int(1);
  // TODO: one kernel over the interior, if there is one (about 6 lines).
}
