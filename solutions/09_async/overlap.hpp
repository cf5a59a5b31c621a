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
                                     /*maybe_unused*/ int chunk_size) {
  const int n = static_cast<int>(values.size());
  // STUB:   // TODO: this is ordinary host memory.
  // STUB:   Kokkos::View<double*, Kokkos::HostSpace> staging("staging", n);
  // BEGIN SOLUTION
  Kokkos::View<double*, PinnedSpace> staging("staging", n);
  // END SOLUTION
  Kokkos::View<double*, ExecSpace> device("device", n);
  for (int i = 0; i < n; ++i) staging(i) = values[i];

  // STUB:   // TODO: make two instances, queue the three steps of each chunk, and then wait (about 15 lines).
  // BEGIN SOLUTION
  const auto instances = Kokkos::Experimental::partition_space(ExecSpace(), 1, 1);
  for (int begin = 0; begin < n; begin += chunk_size) {
    const ExecSpace& exec = instances[begin / chunk_size % 2];
    const auto chunk = Kokkos::make_pair(begin, Kokkos::min(begin + chunk_size, n));
    const auto on_host = Kokkos::subview(staging, chunk);
    const auto on_device = Kokkos::subview(device, chunk);
    const auto policy =
        Kokkos::Experimental::require(Kokkos::RangePolicy<ExecSpace>(exec, 0, on_device.size()),
                                      Kokkos::Experimental::WorkItemProperty::HintLightWeight);
    // END SOLUTION

    // BEGIN SOLUTION
    // One instance keeps these three in order, and no other touches this chunk: no fence is needed.
    Kokkos::deep_copy(exec, on_device, on_host);
    Kokkos::parallel_for(
        "square", policy, KOKKOS_LAMBDA(const int i) { on_device(i) *= on_device(i); });
    Kokkos::deep_copy(exec, on_host, on_device);
  }
  // The host is about to read what both queues write.
  instances[0].fence("even chunks");
  instances[1].fence("odd chunks");

  // END SOLUTION
  std::vector<double> squares(n);
  for (int i = 0; i < n; ++i) squares[i] = staging(i);
  return squares;
}
