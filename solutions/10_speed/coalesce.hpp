/// @file
/// Lay out a table so that the hardware can read it at full speed.
#pragma once
#include <Kokkos_Core.hpp>

/// A table of numbers, indexed by (row, column), in the memory of ExecSpace.
// STUB: // TODO: does this layout suit your kernel on every backend?
template <class ExecSpace>
// STUB: using Table = Kokkos::View<double**, Kokkos::LayoutRight, ExecSpace>;
// BEGIN SOLUTION
using Table = Kokkos::View<double**, typename ExecSpace::array_layout, ExecSpace>;
// END SOLUTION

/// Sets norms(row) to the square root of the sum of the squares in that row of @p table.
///
/// Use one kernel on ExecSpace. On a GPU, neighbouring threads must read neighbouring addresses. On
/// a CPU, the elements of a row must lie next to each other.
template <class ExecSpace>
void row_norms(/*maybe_unused*/ Table<ExecSpace> table,
               /*maybe_unused*/ Kokkos::View<double*, ExecSpace> norms) {
  // STUB:   // TODO: compute the norm of each row (about 8 lines).
  // BEGIN SOLUTION
  const int columns = table.extent_int(1);
  // The first index is the parallel one, which is what each space's own layout is made for. On a
  // GPU it is LayoutLeft: threads of neighbouring rows read one stretch of a column together. On a
  // CPU it is LayoutRight: each thread streams through its row.
  Kokkos::parallel_for(
      "row_norms", Kokkos::RangePolicy<ExecSpace>(0, table.extent(0)),
      KOKKOS_LAMBDA(const int row) {
        // A local sum stays in a register, and lets the loads of several columns travel at once.
        double sum = 0;
        for (int column = 0; column < columns; ++column) {
          const double value = table(row, column);
          sum += value * value;
        }
        norms(row) = Kokkos::sqrt(sum);
      });
  // END SOLUTION
}
