#pragma once
#include <Kokkos_Core.hpp>

template <class ExecSpace>
Kokkos::View<double*, ExecSpace> compact(Kokkos::View<const double*, ExecSpace> values,
                                         double threshold) {
  const Kokkos::RangePolicy<ExecSpace> all(0, values.size());
  Kokkos::View<long*, ExecSpace> ends("ends", values.size());
  long count = 0;
  Kokkos::parallel_scan(
      "number", all,
      KOKKOS_LAMBDA(const int i, long& running, const bool last_pass) {
        running += values(i) > threshold ? 1 : 0;
        if (last_pass) ends(i) = running;
      },
      count);

  Kokkos::View<double*, ExecSpace> result("result", count);
  Kokkos::parallel_for(
      "move", all, KOKKOS_LAMBDA(const int i) {
        if (values(i) > threshold) result(ends(i) - 1) = values(i);
      });
  return result;
}
