/// @file
/// Row norms with a thread for each row, of a table that is laid out as in C on every backend.
#pragma once
#include <Kokkos_Core.hpp>

template <class ExecSpace>
using Table = Kokkos::View<double**, Kokkos::LayoutRight, ExecSpace>;

template <class ExecSpace>
void row_norms(Table<ExecSpace> table, Kokkos::View<double*, ExecSpace> norms) {
  const int columns = table.extent_int(1);
  Kokkos::parallel_for(
      "row_norms", Kokkos::RangePolicy<ExecSpace>(0, table.extent(0)),
      KOKKOS_LAMBDA(const int row) {
        double sum = 0;
        for (int column = 0; column < columns; ++column) {
          const double value = table(row, column);
          sum += value * value;
        }
        norms(row) = Kokkos::sqrt(sum);
      });
}
