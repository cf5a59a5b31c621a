/// @file
/// Lay out a table so that the hardware can read it at full speed.
#pragma once
#include <Kokkos_Core.hpp>

/// A table of numbers, indexed by (row, column), in the memory of ExecSpace.
// TODO: does this layout suit your kernel on every backend?
template <class ExecSpace>
using Table = Kokkos::View<double**, Kokkos::LayoutRight, ExecSpace>;

/// Sets norms(row) to the square root of the sum of the squares in that row of @p table.
///
/// Use one kernel on ExecSpace. On a GPU, neighbouring threads must read neighbouring addresses. On
/// a CPU, the elements of a row must lie next to each other.
template <class ExecSpace>
void row_norms([[maybe_unused]] Table<ExecSpace> table,
               [[maybe_unused]] Kokkos::View<double*, ExecSpace> norms) {
  // TODO: compute the norm of each row (about 8 lines).
}
