#pragma once
#include <Kokkos_Core.hpp>

inline constexpr int tile_size = 32;

template <class ExecSpace>
void transpose(Kokkos::View<const double**, Kokkos::LayoutRight, ExecSpace> in,
               Kokkos::View<double**, Kokkos::LayoutRight, ExecSpace> out) {
  using Policy = Kokkos::TeamPolicy<ExecSpace>;
  using Tile = Kokkos::View<double**, typename ExecSpace::scratch_memory_space,
                            Kokkos::MemoryTraits<Kokkos::Unmanaged>>;
  const int rows = in.extent_int(0);
  const int columns = in.extent_int(1);
  const int tiles_down = (rows + tile_size - 1) / tile_size;
  const int tiles_across = (columns + tile_size - 1) / tile_size;
  Policy policy(tiles_down * tiles_across, Kokkos::AUTO, 32);
  policy.set_scratch_size(0, Kokkos::PerTeam(Tile::shmem_size(tile_size, tile_size)));
  Kokkos::parallel_for(
      "row by row", policy, KOKKOS_LAMBDA(const typename Policy::member_type& team) {
        const Tile tile(team.team_scratch(0), tile_size, tile_size);
        const int top = team.league_rank() % tiles_down * tile_size;
        const int left = team.league_rank() / tiles_down * tile_size;
        Kokkos::parallel_for(Kokkos::TeamThreadRange(team, tile_size), [&](const int i) {
          Kokkos::parallel_for(Kokkos::ThreadVectorRange(team, tile_size), [&](const int j) {
            if (top + i < rows && left + j < columns) tile(i, j) = in(top + i, left + j);
          });
        });
        team.team_barrier();
        Kokkos::parallel_for(Kokkos::TeamThreadRange(team, tile_size), [&](const int j) {
          Kokkos::parallel_for(Kokkos::ThreadVectorRange(team, tile_size), [&](const int i) {
            if (top + i < rows && left + j < columns) out(left + j, top + i) = tile(i, j);
          });
        });
      });
}
