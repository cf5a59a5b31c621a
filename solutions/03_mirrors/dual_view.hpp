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
void scale_on_device(Kokkos::DualView<double*, ExecSpace> data, double factor) {
  data.sync_device();
  const auto values = data.view_device();
  Kokkos::parallel_for(
      "scale", Kokkos::RangePolicy<ExecSpace>(0, values.size()),
      KOKKOS_LAMBDA(int i) { values(i) *= factor; });
  // Only a note. The copy waits until the host asks, which may be many kernels from now.
  data.modify_device();
}

/// Sets element @p i of @p data to @p value, on the host.
template <class ExecSpace>
void set_on_host(Kokkos::DualView<double*, ExecSpace> data, int i, double value) {
  // The whole side will count as the newer one, so the other elements must be current too.
  data.sync_host();
  data.view_host()(i) = value;
  data.modify_host();
}

/// Returns element @p i of @p data, read on the host.
template <class ExecSpace>
double get_on_host(Kokkos::DualView<double*, ExecSpace> data, int i) {
  // A reader marks nothing: both sides are current afterwards.
  data.sync_host();
  return data.view_host()(i);
}
