/// @file
/// Run many steps on the device, and move the data only twice.
#pragma once
#include <Kokkos_Core.hpp>
#include <utility>
#include <vector>

/// One step of smoothing: each element becomes a weighted mean of itself and its two neighbours.
/// The first and the last stay as they are. @p from and @p to must be different Views.
template <class ExecSpace>
void smooth_once(Kokkos::View<const double*, ExecSpace> from, Kokkos::View<double*, ExecSpace> to) {
  const int n = from.extent_int(0);
  Kokkos::parallel_for(
      "smooth_once", Kokkos::RangePolicy<ExecSpace>(0, n), KOKKOS_LAMBDA(const int i) {
        const bool at_an_end = i == 0 || i == n - 1;
        to(i) = at_an_end ? from(i) : (from(i - 1) + 2 * from(i) + from(i + 1)) / 4;
      });
}

/// Applies smooth_once() to @p values, @p steps times over (0 or more), on ExecSpace.
///
/// Copy the data to the device once, and back once. A further step must cost a kernel and nothing
/// else: no copy, not even within the device, and no new View.
template <class ExecSpace>
void smooth(/*maybe_unused*/ std::vector<double>& values, /*maybe_unused*/ int steps) {
  // STUB:   // TODO: upload, call smooth_once<ExecSpace>(from, to) for each step, download (about 9 lines).
  // BEGIN SOLUTION
  const Kokkos::View<double*, Kokkos::HostSpace> host(values.data(), values.size());
  // Both are written in full before they are read, so zeroing them would be wasted traffic.
  Kokkos::View<double*, ExecSpace> current(
      Kokkos::view_alloc(Kokkos::WithoutInitializing, "current"), values.size());
  Kokkos::View<double*, ExecSpace> next(Kokkos::view_alloc(Kokkos::WithoutInitializing, "next"),
                                        values.size());

  Kokkos::deep_copy(current, host);
  for (int step = 0; step < steps; ++step) {
    smooth_once<ExecSpace>(current, next);
    // Swaps two handles and moves no data. The queued kernel has its own copies of them.
    std::swap(current, next);
  }
  Kokkos::deep_copy(host, current);
  // END SOLUTION
}
