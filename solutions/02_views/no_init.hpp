/// @file
/// Do not pay for zeros that nobody reads.
#pragma once
#include <Kokkos_Core.hpp>

/// Returns @p n evenly spaced points: element `i` is `start + i * step`.
///
/// The View is not filled with zeros first. A kernel on `ExecSpace` writes every element.
template <class ExecSpace>
Kokkos::View<double*, ExecSpace> evenly_spaced(int n, /*maybe_unused*/ double start,
                                               /*maybe_unused*/ double step) {
  // STUB:   // TODO: allocate without the zeros, then write every point (about 5 lines).
  // STUB:   Kokkos::View<double*, ExecSpace> points("points", n);
  // BEGIN SOLUTION
  Kokkos::View<double*, ExecSpace> points(Kokkos::view_alloc(Kokkos::WithoutInitializing, "points"),
                                          n);
  // Skipping the zeros is safe because this kernel writes every element and reads none.
  Kokkos::parallel_for(
      "evenly_spaced", Kokkos::RangePolicy<ExecSpace>(0, n),
      KOKKOS_LAMBDA(int i) { points(i) = start + i * step; });
  // END SOLUTION
  return points;
}
