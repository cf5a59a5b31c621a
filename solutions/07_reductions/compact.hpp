/// @file
/// Keep some elements of a View and drop the rest.
#pragma once
#include <Kokkos_Core.hpp>

/// Returns the elements of @p values that are greater than @p threshold, in their original order.
///
/// The result has exactly as many elements as were kept. Find their places with a scan on
/// ExecSpace, and leave @p values on the device.
template <class ExecSpace>
Kokkos::View<double*, ExecSpace> compact(Kokkos::View<const double*, ExecSpace> values,
                                         /*maybe_unused*/ double threshold) {
  // How many will be kept is not known yet, so there is room for all.
  Kokkos::View<double*, ExecSpace> kept(Kokkos::view_alloc(Kokkos::WithoutInitializing, "kept"),
                                        values.size());
  int count = 0;
  // STUB:   // TODO: move the elements to the front of `kept`, and set `count` (about 8 lines).
  // BEGIN SOLUTION
  Kokkos::parallel_scan(
      "compact", Kokkos::RangePolicy<ExecSpace>(0, values.size()),
      KOKKOS_LAMBDA(const int i, int& kept_before, const bool is_final) {
        if (values(i) > threshold) {
          // Only the final call knows how many were kept before i, and that number is i's place.
          if (is_final) kept(kept_before) = values(i);
          // Every call counts: the other calls are how Kokkos learns those numbers.
          ++kept_before;
        }
      },
      count);
  // END SOLUTION
  return Kokkos::subview(kept, Kokkos::make_pair(0, count));
}
