/// @file
/// A wrong answer: the right totals, with no teams.
#pragma once
#include <Kokkos_Core.hpp>

/// Sums each row in one iteration.
template <class ExecSpace>
void team_rows(Kokkos::View<const double**, ExecSpace> matrix,
               Kokkos::View<double*, ExecSpace> totals) {
  Kokkos::parallel_for(
      "rows", Kokkos::RangePolicy<ExecSpace>(0, matrix.extent_int(0)), KOKKOS_LAMBDA(int row) {
        for (int column = 0; column < matrix.extent_int(1); ++column) {
          totals(row) += matrix(row, column);
        }
      });
}
