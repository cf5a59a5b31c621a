/// @file
/// The dot product without a reduction: fetch both vectors, and loop over them on the host.
#pragma once
#include <Kokkos_Core.hpp>

template <class ExecSpace>
double dot(Kokkos::View<const double*, ExecSpace> x, Kokkos::View<const double*, ExecSpace> y) {
  const auto host_x = Kokkos::create_mirror_view_and_copy(Kokkos::HostSpace{}, x);
  const auto host_y = Kokkos::create_mirror_view_and_copy(Kokkos::HostSpace{}, y);
  double total = 0;
  for (std::size_t i = 0; i < x.size(); ++i) total += host_x(i) * host_y(i);
  return total;
}
