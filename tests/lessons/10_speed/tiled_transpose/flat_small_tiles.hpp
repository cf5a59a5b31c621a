#pragma once
#include <Kokkos_Core.hpp>

inline constexpr int tile_edge = 16;

template <class ExecSpace>
void transpose(Kokkos::View<const double**, Kokkos::LayoutRight, ExecSpace> in,
               Kokkos::View<double**, Kokkos::LayoutRight, ExecSpace> out) {
  using Policy = Kokkos::TeamPolicy<ExecSpace>;
  using Buffer = Kokkos::View<double*, typename ExecSpace::scratch_memory_space,
                              Kokkos::MemoryTraits<Kokkos::Unmanaged>>;
  const int rows = in.extent_int(0);
  const int columns = in.extent_int(1);
  const int down = (rows + tile_edge - 1) / tile_edge;
  const int across = (columns + tile_edge - 1) / tile_edge;
  Policy policy(down * across, Kokkos::AUTO);
  policy.set_scratch_size(0, Kokkos::PerTeam(Buffer::shmem_size(tile_edge * tile_edge)));
  Kokkos::parallel_for(
      "small tiles", policy, KOKKOS_LAMBDA(const typename Policy::member_type& team) {
        const Buffer buffer(team.team_scratch(0), tile_edge * tile_edge);
        const int i0 = team.league_rank() / across * tile_edge;
        const int j0 = team.league_rank() % across * tile_edge;
        Kokkos::parallel_for(Kokkos::TeamThreadRange(team, tile_edge * tile_edge),
                             [&](const int k) {
                               const int i = i0 + k / tile_edge;
                               const int j = j0 + k % tile_edge;
                               if (i < rows && j < columns)
                                 buffer(k % tile_edge * tile_edge + k / tile_edge) = in(i, j);
                             });
        team.team_barrier();
        Kokkos::parallel_for(Kokkos::TeamThreadRange(team, tile_edge * tile_edge),
                             [&](const int k) {
                               const int i = i0 + k % tile_edge;
                               const int j = j0 + k / tile_edge;
                               if (i < rows && j < columns) out(j, i) = buffer(k);
                             });
      });
}
