/// @file
/// Transpose a matrix with coalesced reads and coalesced writes.
#pragma once
#include <Kokkos_Core.hpp>

/// A tile has this many rows and columns.
inline constexpr int tile_size = 32;

/// Sets out(j, i) to in(i, j). The matrix may have any shape, and @p out has the transposed one.
///
/// Use one kernel on ExecSpace that passes the matrix, tile by tile, through scratch memory. On a
/// GPU, neighbouring threads must read neighbouring elements of @p in, and also write neighbouring
/// elements of @p out.
template <class ExecSpace>
void transpose(Kokkos::View<const double**, Kokkos::LayoutRight, ExecSpace> in,
               [[maybe_unused]] Kokkos::View<double**, Kokkos::LayoutRight, ExecSpace> out) {
  const int rows = in.extent_int(0);
  const int columns = in.extent_int(1);
  [[maybe_unused]] const int tiles_down = (rows + tile_size - 1) / tile_size;
  [[maybe_unused]] const int tiles_across = (columns + tile_size - 1) / tile_size;

  // TODO: a team for each tile reads it into scratch, and writes it out turned (about 25 lines).
}
