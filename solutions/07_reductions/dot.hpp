/// @file
/// The dot product of two vectors.
#pragma once
#include <Kokkos_Core.hpp>

/// Returns x(0) * y(0) + x(1) * y(1) + ..., or 0 for empty vectors. Both have the same size.
///
/// Use one reduction on ExecSpace, and store no array of products.
template <class ExecSpace>
double dot(/*maybe_unused*/ Kokkos::View<const double*, ExecSpace> x,
           /*maybe_unused*/ Kokkos::View<const double*, ExecSpace> y) {
  double total = 0;
  // STUB:   // TODO: add up the products into `total` (about 3 lines).
  // BEGIN SOLUTION
  // Each thread has a `partial` of its own, so no two write to the same place. Kokkos adds them up,
  // and because `total` is a plain variable, it waits for the result before it returns.
  Kokkos::parallel_reduce(
      "dot", Kokkos::RangePolicy<ExecSpace>(0, x.size()),
      KOKKOS_LAMBDA(const int i, double& partial) { partial += x(i) * y(i); }, total);
  // END SOLUTION
  return total;
}
