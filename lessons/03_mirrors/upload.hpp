/// @file
/// Take input from an ordinary C++ container to the device.
#pragma once
#include <Kokkos_Core.hpp>
#include <vector>

/// Returns a new View in the memory of `ExecSpace` that holds the elements of @p values.
///
/// Transfer the data once. The View has memory of its own, so it may outlive the vector.
template <class ExecSpace>
Kokkos::View<double*, ExecSpace> upload(const std::vector<double>& values) {
  Kokkos::View<double*, ExecSpace> result("uploaded", values.size());
  // TODO: get the values into `result`, which the host may be unable to write (about 3 lines).
  return result;
}
