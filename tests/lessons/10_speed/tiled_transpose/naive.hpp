/// @file
/// A transpose with a thread for each element: the reads are coalesced, and the writes are not.
#pragma once
#include <Kokkos_Core.hpp>

template <class ExecSpace>
void transpose(Kokkos::View<const double**, Kokkos::LayoutRight, ExecSpace> in,
               Kokkos::View<double**, Kokkos::LayoutRight, ExecSpace> out) {
  const int columns = in.extent_int(1);
  Kokkos::parallel_for(
      "transpose", Kokkos::RangePolicy<ExecSpace>(0, in.size()), KOKKOS_LAMBDA(const int element) {
        const int i = element / columns;
        const int j = element % columns;
        out(j, i) = in(i, j);
      });
}
