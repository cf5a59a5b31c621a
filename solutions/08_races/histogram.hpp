/// @file
/// Count values into bins that all threads share.
#pragma once
#include <Kokkos_Core.hpp>

/// Sets counts(b) to the number of @p values that fall into bin b, with a kernel on ExecSpace.
///
/// The value v falls into bin `v / bin_width`, and that bin always exists. On entry @p counts holds
/// old numbers, which must not show in the result.
template <class ExecSpace>
void histogram(/*maybe_unused*/ Kokkos::View<const int*, ExecSpace> values,
               /*maybe_unused*/ int bin_width,
               /*maybe_unused*/ Kokkos::View<int*, ExecSpace> counts) {
  // STUB:   // TODO: clear the counts, then count each value (about 6 lines).
  // BEGIN SOLUTION
  // Clearing is a step of its own: inside the kernel it could wipe out what others have counted.
  Kokkos::deep_copy(counts, 0);
  Kokkos::parallel_for(
      "histogram", Kokkos::RangePolicy<ExecSpace>(0, values.size()), KOKKOS_LAMBDA(const int i) {
        const int bin = values(i) / bin_width;
        // Reads, adds and writes as one step, which no other thread can come between.
        Kokkos::atomic_add(&counts(bin), 1);
      });
  // END SOLUTION
}
