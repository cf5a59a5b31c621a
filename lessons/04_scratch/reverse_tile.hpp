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
  using Team [[maybe_unused]] = typename Policy::member_type;
  using Scratch [[maybe_unused]] =
      Kokkos::View<double*, typename ExecSpace::scratch_memory_space, Kokkos::MemoryUnmanaged>;
  const int n = values.extent_int(0);
  [[maybe_unused]] const int tiles = (n + tile_size - 1) / tile_size;

  // TODO: make a policy with a team per tile, and ask for the scratch of one tile (2 lines).
  // TODO: in the kernel, load the tile into scratch and write it back reversed (about 10 lines).
}
