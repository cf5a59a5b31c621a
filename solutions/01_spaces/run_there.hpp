/// @file
/// A first kernel, on the execution space that the caller names.
#pragma once
#include <Kokkos_Core.hpp>

/// Adds `factor * x(i)` to `y(i)` for every `i`, in a parallel kernel on `ExecSpace`.
///
/// @p x and @p y are arrays of the same length, `y.size()`. They are already in the memory that
/// `ExecSpace` works on, where ordinary host code may be unable to touch them.
template <class ExecSpace>
void run_there(/*maybe_unused*/ double factor,
               /*maybe_unused*/ Kokkos::View<const double*, ExecSpace> x,
               /*maybe_unused*/ Kokkos::View<double*, ExecSpace> y) {
  // STUB:   // TODO: turn this loop into a kernel that runs on ExecSpace (about 3 lines).
  // STUB:   //
  // STUB:   //   for (std::size_t i = 0; i < y.size(); ++i) y(i) += factor * x(i);
  // BEGIN SOLUTION
  // The policy names the space, so the kernel runs where the data is and not on the default space.
  const Kokkos::RangePolicy<ExecSpace> policy(0, y.size());
  // Each iteration writes only its own element, so they can run in any order, or all at once.
  Kokkos::parallel_for("add_scaled", policy, KOKKOS_LAMBDA(int i) { y(i) += factor * x(i); });
  // END SOLUTION
}
