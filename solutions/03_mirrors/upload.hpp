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
  // STUB:   // TODO: get the values into `result`, which the host may be unable to write (about 3 lines).
  // BEGIN SOLUTION
  // The host fills the mirror, which it can always reach. On a CPU that is `result` itself.
  const auto host = Kokkos::create_mirror_view(result);
  for (std::size_t i = 0; i < values.size(); ++i) host(i) = values[i];
  // One transfer on a GPU, and none on a CPU.
  Kokkos::deep_copy(result, host);
  // END SOLUTION
  return result;
}
