/// @file
/// Report and repair NaNs, infinities and outliers from a kernel.
#pragma once
#include <Kokkos_Core.hpp>

/// Prints a line for each bad element of @p values from a kernel, in any order, and repairs it:
///
/// | The element                        | Its line, for index 7    | It becomes                  |
/// |------------------------------------|--------------------------|-----------------------------|
/// | is NaN                             | `values(7) is NaN`       | 0                           |
/// | is infinite, of either sign        | `values(7) is infinite`  | the nearer of -limit, limit |
/// | is finite, but outside the limits  | `values(7) is too large` | the nearer of -limit, limit |
///
/// @p limit is positive and finite. Elements from -limit to limit, both included, stay as they are
/// and get no line.
///
/// Print each line with one call. All of the text has appeared when the function returns.
template <class ExecSpace>
void find_bad_values(/*maybe_unused*/ Kokkos::View<double*, ExecSpace> values,
                     /*maybe_unused*/ double limit) {
  // STUB:   // TODO: test, report and repair each element in a kernel, then wait (about 15 lines).
  // BEGIN SOLUTION
  Kokkos::parallel_for(
      "find_bad_values", Kokkos::RangePolicy<ExecSpace>(0, values.size()), KOKKOS_LAMBDA(int i) {
        const double x = values(i);
        // NaN comes first: it is not finite either, and min and max cannot place it.
        if (Kokkos::isnan(x)) {
          Kokkos::printf("values(%d) is NaN\n", i);
          values(i) = 0;
          return;
        }
        if (!Kokkos::isfinite(x)) {
          Kokkos::printf("values(%d) is infinite\n", i);
        } else if (Kokkos::abs(x) > limit) {
          Kokkos::printf("values(%d) is too large\n", i);
        }
        values(i) = Kokkos::max(-limit, Kokkos::min(x, limit));
      });
  Kokkos::fence("find_bad_values: wait for the report");
  // END SOLUTION
}
