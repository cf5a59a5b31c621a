/// @file
/// A step as a CPU code has it: the outer loop is parallel, and each thread walks along `i`.
#pragma once
#include <Kokkos_Core.hpp>

template <class ExecSpace>
void heat_step(const ExecSpace& exec,
               const Kokkos::View<const double**, Kokkos::LayoutLeft, ExecSpace>& now,
               const Kokkos::View<double**, Kokkos::LayoutLeft, ExecSpace>& next, double rx,
               double ry) {
  const int nx = now.extent_int(0);
  Kokkos::parallel_for(
      "heat_step", Kokkos::RangePolicy<ExecSpace>(exec, 1, now.extent_int(1) - 1),
      KOKKOS_LAMBDA(const int j) {
        for (int i = 1; i < nx - 1; ++i) {
          const double u = now(i, j);
          next(i, j) = u + rx * (now(i - 1, j) - 2 * u + now(i + 1, j)) +
                       ry * (now(i, j - 1) - 2 * u + now(i, j + 1));
        }
      });
}
