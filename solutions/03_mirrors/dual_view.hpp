/// @file
/// Three steps of a program that may be called in any order, on data that lives on both sides.
///
/// Either side may be stale when a step begins. A step copies only if the side that it needs is
/// stale, and leaves the DualView knowing which side is newer.
#pragma once
#include <Kokkos_Core.hpp>
#include <Kokkos_DualView.hpp>

/// Multiplies every element of @p data by @p factor, in a kernel on `ExecSpace`.
template <class ExecSpace>
void scale_on_device(/*maybe_unused*/ Kokkos::DualView<double*, ExecSpace> data,
                     /*maybe_unused*/ double factor) {
  // STUB:   // TODO: sync, run the kernel, and mark (about 6 lines).
  // BEGIN SOLUTION
  data.sync_device();
  const auto values = data.view_device();
  Kokkos::parallel_for(
      "scale", Kokkos::RangePolicy<ExecSpace>(0, values.size()),
      KOKKOS_LAMBDA(int i) { values(i) *= factor; });
  // Only a note. The copy waits until the host asks, which may be many kernels from now.
  data.modify_device();
  // END SOLUTION
}

/// Sets element @p i of @p data to @p value, on the host.
template <class ExecSpace>
void set_on_host(/*maybe_unused*/ Kokkos::DualView<double*, ExecSpace> data, /*maybe_unused*/ int i,
                 /*maybe_unused*/ double value) {
  // STUB:   // TODO: the same three moves, on the other side (about 3 lines).
  // BEGIN SOLUTION
  // The whole side will count as the newer one, so the other elements must be current too.
  data.sync_host();
  data.view_host()(i) = value;
  data.modify_host();
  // END SOLUTION
}

/// Returns element @p i of @p data, read on the host.
template <class ExecSpace>
double get_on_host(/*maybe_unused*/ Kokkos::DualView<double*, ExecSpace> data,
                   /*maybe_unused*/ int i) {
  // STUB:   // TODO: which of the moves does a reader need? (about 2 lines)
  // STUB:   return 0;
  // BEGIN SOLUTION
  // A reader marks nothing: both sides are current afterwards.
  data.sync_host();
  return data.view_host()(i);
  // END SOLUTION
}
