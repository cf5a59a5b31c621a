/// @file
/// Reverse the tiles of an array through team scratch.
#pragma once
#include <Kokkos_Core.hpp>

/// Cuts @p values into tiles of @p tile_size elements, and reverses each tile in place.
/// The last tile may be shorter: with tiles of 3, `1 2 3 4 5` becomes `3 2 1 5 4`.
///
/// Give each tile to one team, of a size that Kokkos chooses. The team copies its whole tile into
/// scratch memory, and writes it back from there. @p tile_size is between 1 and 1000.
template <class ExecSpace>
void reverse_tile(Kokkos::View<double*, ExecSpace> values, int tile_size) {
  using Policy = Kokkos::TeamPolicy<ExecSpace>;
  using Team /*maybe_unused*/ = typename Policy::member_type;
  using Scratch /*maybe_unused*/ =
      Kokkos::View<double*, typename ExecSpace::scratch_memory_space, Kokkos::MemoryUnmanaged>;
  const int n = values.extent_int(0);
  /*maybe_unused*/ const int tiles = (n + tile_size - 1) / tile_size;

  // STUB:   // TODO: make a policy with a team per tile, and ask for the scratch of one tile (2 lines).
  // STUB:   // TODO: in the kernel, load the tile into scratch and write it back reversed (about 10 lines).
  // BEGIN SOLUTION
  Policy policy(tiles, Kokkos::AUTO);
  policy.set_scratch_size(0, Kokkos::PerTeam(Scratch::shmem_size(tile_size)));
  Kokkos::parallel_for(
      "reverse_tile", policy, KOKKOS_LAMBDA(const Team& team) {
        const int first = team.league_rank() * tile_size;
        const int length = Kokkos::min(tile_size, n - first);
        const Scratch tile(team.team_scratch(0), length);
        Kokkos::parallel_for(Kokkos::TeamThreadRange(team, length),
                             [&](int i) { tile(i) = values(first + i); });
        // Each thread is about to read an element that another one wrote.
        team.team_barrier();
        Kokkos::parallel_for(Kokkos::TeamThreadRange(team, length),
                             [&](int i) { values(first + i) = tile(length - 1 - i); });
      });
  // END SOLUTION
}
