#pragma once
#include <Kokkos_Core.hpp>
#include <algorithm>
#include <vector>

template <class ExecSpace>
struct Square {
  Kokkos::View<double*, ExecSpace> buffer;
  KOKKOS_FUNCTION void operator()(const int i) const { buffer(i) = buffer(i) * buffer(i); }
};

template <class ExecSpace, class PinnedSpace>
std::vector<double> square_in_chunks(const std::vector<double>& values, int chunk_size) {
  using Buffer = Kokkos::View<double*, ExecSpace>;
  using Policy =
      Kokkos::RangePolicy<ExecSpace, Kokkos::Experimental::WorkItemProperty::HintLightWeight_t>;
  const int n = static_cast<int>(values.size());
  Kokkos::View<double*, PinnedSpace> pinned("pinned", n);
  std::copy(values.begin(), values.end(), pinned.data());
  const std::vector<Buffer> buffers{Buffer("first", chunk_size), Buffer("second", chunk_size)};
  const auto queues = Kokkos::Experimental::partition_space(ExecSpace(), std::vector<int>{1, 1});

  for (int done = 0, turn = 0; done < n; done += chunk_size, turn = 1 - turn) {
    const int count = std::min(chunk_size, n - done);
    const Kokkos::View<double*, PinnedSpace> part(pinned.data() + done, count);
    const Buffer buffer(buffers[turn].data(), count);
    Kokkos::deep_copy(queues[turn], buffer, part);
    Kokkos::parallel_for("chunk", Policy(queues[turn], 0, count), Square<ExecSpace>{buffer});
    Kokkos::deep_copy(queues[turn], part, buffer);
  }
  Kokkos::fence();
  return std::vector<double>(pinned.data(), pinned.data() + n);
}
