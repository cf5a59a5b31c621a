/// @file
/// A first kernel, on the execution space that the caller names.
#pragma once
#include <Kokkos_Core.hpp>

/// Adds `factor * x(i)` to `y(i)` for every `i`, in a parallel kernel on `ExecSpace`.
///
/// @p x and @p y are arrays of the same length, `y.size()`. They are already in the memory that
/// `ExecSpace` works on, where ordinary host code may be unable to touch them.
template <class ExecSpace>
void run_there(double factor, Kokkos::View<const double*, ExecSpace> x,
               Kokkos::View<double*, ExecSpace> y) {
  // The policy names the space, so the kernel runs where the data is and not on the default space.
  const Kokkos::RangePolicy<ExecSpace> policy(0, y.size());
  // Each iteration writes only its own element, so they can run in any order, or all at once.
  Kokkos::parallel_for("add_scaled", policy, KOKKOS_LAMBDA(int i) { y(i) += factor * x(i); });
}
