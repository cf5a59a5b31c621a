#pragma once
#include <Kokkos_Core.hpp>
#include <Kokkos_ScatterView.hpp>

template <class ExecSpace>
void scatter_add(Kokkos::View<const int*, ExecSpace> from, Kokkos::View<const int*, ExecSpace> to,
                 Kokkos::View<const double*, ExecSpace> amounts,
                 Kokkos::View<double*, ExecSpace> levels) {
  using Changes =
      Kokkos::Experimental::ScatterView<double*, typename ExecSpace::array_layout, ExecSpace>;
  Changes changes(levels);
  Kokkos::parallel_for(
      "pipe ends", Kokkos::RangePolicy<ExecSpace>(0, 2 * amounts.size()),
      KOKKOS_LAMBDA(const int end) {
        const int pipe = end / 2;
        const bool is_inlet = end % 2 == 0;
        auto access = changes.access();
        access(is_inlet ? from(pipe) : to(pipe)) += is_inlet ? -amounts(pipe) : amounts(pipe);
      });
  changes.contribute_into(levels);
}
