/// @file
/// Keep the bus and the device busy at the same time.
#pragma once
#include <Kokkos_Core.hpp>
#include <vector>

/// Returns the square of each of @p values, computed on ExecSpace in chunks of @p chunk_size
/// elements. The last chunk may be shorter.
///
/// - Stage the data in PinnedSpace both ways, so that copies can run while the host goes on.
/// - Give the chunks in turn to two instances of ExecSpace.
/// - For each chunk queue an upload, one kernel with the light-weight hint, and a download.
/// - Let the host wait only after everything has been queued.
template <class ExecSpace, class PinnedSpace>
std::vector<double> square_in_chunks(const std::vector<double>& values,
                                     [[maybe_unused]] int chunk_size) {
  const int n = static_cast<int>(values.size());
  // TODO: this is ordinary host memory.
  Kokkos::View<double*, Kokkos::HostSpace> staging("staging", n);
  Kokkos::View<double*, ExecSpace> device("device", n);
  for (int i = 0; i < n; ++i) staging(i) = values[i];

  // TODO: make two instances, queue the three steps of each chunk, and then wait (about 15 lines).

  std::vector<double> squares(n);
  for (int i = 0; i < n; ++i) squares[i] = staging(i);
  return squares;
}
