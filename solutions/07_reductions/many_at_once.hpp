/// @file
/// Several reductions in one pass over the data.
#pragma once
#include <Kokkos_Core.hpp>

/// What summarise() finds out.
struct Summary {
  double lowest;   ///< The smallest element.
  double highest;  ///< The largest element.
  double sum;      ///< The sum of all elements.
  int negatives;   ///< How many are below zero.
};

/// Summarises @p values, which has at least one element, in a single reduction on ExecSpace.
template <class ExecSpace>
Summary summarise(/*maybe_unused*/ Kokkos::View<const double*, ExecSpace> values) {
  Summary summary{};
  // STUB:   // TODO: fill all four members with one kernel (about 10 lines).
  // BEGIN SOLUTION
  // The partial results and the final ones pair up by position. A bare variable means a sum.
  Kokkos::parallel_reduce(
      "summarise", Kokkos::RangePolicy<ExecSpace>(0, values.size()),
      KOKKOS_LAMBDA(const int i, double& lowest, double& highest, double& sum, int& negatives) {
        const double value = values(i);
        lowest = Kokkos::min(lowest, value);
        highest = Kokkos::max(highest, value);
        sum += value;
        if (value < 0) ++negatives;
      },
      Kokkos::Min<double>(summary.lowest), Kokkos::Max<double>(summary.highest), summary.sum,
      summary.negatives);
  // END SOLUTION
  return summary;
}
