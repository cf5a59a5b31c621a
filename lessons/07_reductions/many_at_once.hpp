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
Summary summarise([[maybe_unused]] Kokkos::View<const double*, ExecSpace> values) {
  Summary summary{};
  // TODO: fill all four members with one kernel (about 10 lines).
  return summary;
}
