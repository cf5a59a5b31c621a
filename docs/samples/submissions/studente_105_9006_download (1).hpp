#pragma once
#include <Kokkos_Core.hpp>
#include <vector>

template <class ExecSpace>
std::vector<double> download(Kokkos::View<const double*, ExecSpace> values) {
  std::vector<double> result(values.size());
  const auto host = Kokkos::create_mirror_view_and_copy(Kokkos::HostSpace{}, values);
  for (std::size_t i = 0; i < result.size(); ++i) result[i] = host(i);
  return result;
}
