/// @file
/// Bring a result back from the device.
#pragma once
#include <Kokkos_Core.hpp>
#include <vector>

/// Returns the elements of @p values, which the host may be unable to read in place.
///
/// Transfer the data once. Where the host can already read it, allocate no View for it.
template <class ExecSpace>
std::vector<double> download(Kokkos::View<const double*, ExecSpace> values) {
  std::vector<double> result(values.size());
  // STUB:   // TODO: get the values into host memory, then fill `result` (about 3 lines).
  // BEGIN SOLUTION
  // On a GPU this allocates and copies. On a CPU it hands back `values` itself, at no cost.
  const auto host = Kokkos::create_mirror_view_and_copy(Kokkos::HostSpace{}, values);
  for (std::size_t i = 0; i < result.size(); ++i) result[i] = host(i);
  // END SOLUTION
  return result;
}
