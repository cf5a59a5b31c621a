/// @file
/// Transpose a matrix with coalesced reads and coalesced writes.
#pragma once
#include <Kokkos_Core.hpp>

/// A tile has this many rows and columns.
inline constexpr int tile_size = 32;

// BEGIN SOLUTION
/// A thread moves this many rows of a tile at a time.
inline constexpr int strip_height = 4;

// END SOLUTION
/// Sets out(j, i) to in(i, j). The matrix may have any shape, and @p out has the transposed one.
///
/// Use one kernel on ExecSpace that passes the matrix, tile by tile, through scratch memory. On a
/// GPU, neighbouring threads must read neighbouring elements of @p in, and also write neighbouring
/// elements of @p out.
template <class ExecSpace>
void transpose(Kokkos::View<const double**, Kokkos::LayoutRight, ExecSpace> in,
               /*maybe_unused*/ Kokkos::View<double**, Kokkos::LayoutRight, ExecSpace> out) {
  const int rows = in.extent_int(0);
  const int columns = in.extent_int(1);
  /*maybe_unused*/ const int tiles_down = (rows + tile_size - 1) / tile_size;
  /*maybe_unused*/ const int tiles_across = (columns + tile_size - 1) / tile_size;

  // STUB:   // TODO: a team for each tile reads it into scratch, and writes it out turned (about 25 lines).
  // BEGIN SOLUTION
  using Policy = Kokkos::TeamPolicy<ExecSpace>;
  // The spare column spreads a column of the tile over the banks of a GPU's scratch memory.
  using Tile = Kokkos::View<double[tile_size][tile_size + 1], Kokkos::LayoutRight,
                            typename ExecSpace::scratch_memory_space,
                            Kokkos::MemoryTraits<Kokkos::Unmanaged>>;
  Policy policy(tiles_down * tiles_across, Kokkos::AUTO,
                Kokkos::min(tile_size, Policy::vector_length_max()));
  policy.set_scratch_size(0, Kokkos::PerTeam(Tile::shmem_size()));

  Kokkos::parallel_for(
      "transpose", policy, KOKKOS_LAMBDA(const typename Policy::member_type& team) {
        const Tile tile(team.team_scratch(0));
        // Tiles are numbered downwards, so that neighbouring teams write neighbouring parts of
        // `out`.
        const int top = team.league_rank() % tiles_down * tile_size;
        const int left = team.league_rank() / tiles_down * tile_size;
        const auto strips = Kokkos::TeamThreadRange(team, tile_size / strip_height);
        const auto lanes = Kokkos::ThreadVectorRange(team, tile_size);

        // The lanes run along a row of `in`.
        Kokkos::parallel_for(strips, [&](const int strip) {
          Kokkos::parallel_for(lanes, [&](const int j) {
            // All loads come before the first store, so that they travel together. With one at a
            // time, a GPU waits for memory and leaves much of its bandwidth unused.
            const int first = strip * strip_height;
            double held[strip_height];
            for (int k = 0; k < strip_height; ++k) {
              const bool inside = top + first + k < rows && left + j < columns;
              held[k] = inside ? in(top + first + k, left + j) : 0.0;
            }
            for (int k = 0; k < strip_height; ++k) tile(first + k, j) = held[k];
          });
        });

        // Each thread now reads what others have written.
        team.team_barrier();

        // The lanes run along a row of `out`, which is a column of the tile.
        Kokkos::parallel_for(strips, [&](const int strip) {
          Kokkos::parallel_for(lanes, [&](const int i) {
            for (int k = 0; k < strip_height; ++k) {
              const int j = strip * strip_height + k;
              if (top + i < rows && left + j < columns) out(left + j, top + i) = tile(i, j);
            }
          });
        });
      });
  // END SOLUTION
}
