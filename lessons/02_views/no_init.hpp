/// @file
/// Do not pay for zeros that nobody reads.
#pragma once
#include <Kokkos_Core.hpp>

/// Returns @p n evenly spaced points: element `i` is `start + i * step`.
///
/// The View is not filled with zeros first. A kernel on `ExecSpace` writes every element.
template <class ExecSpace>
Kokkos::View<double*, ExecSpace> evenly_spaced(int n, [[maybe_unused]] double start,
                                               [[maybe_unused]] double step) {
  // TODO: allocate without the zeros, then write every point (about 5 lines).
  Kokkos::View<double*, ExecSpace> points("points", n);
  return points;
}
