/// @file
/// Find the smallest value, and where it is.
#pragma once
#include <Kokkos_Core.hpp>

/// A value and its position in a View.
struct Located {
  double value;  ///< The element itself.
  int index;     ///< Where it is.
};

/// Returns the smallest of @p values, which are all finite, from one reduction on ExecSpace.
///
/// If it occurs several times, any of its positions will do. For an empty View the index is -1, and
/// the value does not matter.
template <class ExecSpace>
Located min_location(/*maybe_unused*/ Kokkos::View<const double*, ExecSpace> values) {
  // STUB:   // TODO: reduce to the smallest value and its index (about 12 lines).
  // STUB:   return {0.0, -1};
  // BEGIN SOLUTION
  // A reduction over nothing returns its starting value, whose index is the largest int.
  if (values.size() == 0) return {0.0, -1};

  using Reducer = Kokkos::MinLoc<double, int>;
  Reducer::value_type smallest;
  Kokkos::parallel_reduce(
      "min_location", Kokkos::RangePolicy<ExecSpace>(0, values.size()),
      KOKKOS_LAMBDA(const int i, Reducer::value_type& best) {
        // The reducer compares one thread's best with another's. Within a thread, that is our job.
        if (values(i) < best.val) {
          best.val = values(i);
          best.loc = i;
        }
      },
      Reducer(smallest));
  return {smallest.val, smallest.loc};
  // END SOLUTION
}
