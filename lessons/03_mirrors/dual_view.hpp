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
void scale_on_device([[maybe_unused]] Kokkos::DualView<double*, ExecSpace> data,
                     [[maybe_unused]] double factor) {
  // TODO: sync, run the kernel, and mark (about 6 lines).
}

/// Sets element @p i of @p data to @p value, on the host.
template <class ExecSpace>
void set_on_host([[maybe_unused]] Kokkos::DualView<double*, ExecSpace> data, [[maybe_unused]] int i,
                 [[maybe_unused]] double value) {
  // TODO: the same three moves, on the other side (about 3 lines).
}

/// Returns element @p i of @p data, read on the host.
template <class ExecSpace>
double get_on_host([[maybe_unused]] Kokkos::DualView<double*, ExecSpace> data,
                   [[maybe_unused]] int i) {
  // TODO: which of the moves does a reader need? (about 2 lines)
  return 0;
}
