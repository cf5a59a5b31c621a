/// @file
/// Smoothing as a first port often looks: each step fetches its input and returns its output.
#pragma once
#include <Kokkos_Core.hpp>
#include <vector>

template <class ExecSpace>
void smooth_once(Kokkos::View<const double*, ExecSpace> from, Kokkos::View<double*, ExecSpace> to) {
  const int n = from.extent_int(0);
  Kokkos::parallel_for(
      "smooth_once", Kokkos::RangePolicy<ExecSpace>(0, n), KOKKOS_LAMBDA(const int i) {
        const bool at_an_end = i == 0 || i == n - 1;
        to(i) = at_an_end ? from(i) : (from(i - 1) + 2 * from(i) + from(i + 1)) / 4;
      });
}

template <class ExecSpace>
void smooth(std::vector<double>& values, int steps) {
  const Kokkos::View<double*, Kokkos::HostSpace> host(values.data(), values.size());
  const Kokkos::View<double*, ExecSpace> from("from", values.size());
  const Kokkos::View<double*, ExecSpace> to("to", values.size());
  for (int step = 0; step < steps; ++step) {
    Kokkos::deep_copy(from, host);
    smooth_once<ExecSpace>(from, to);
    Kokkos::deep_copy(host, to);
  }
}
