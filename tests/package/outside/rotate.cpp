// Each thread takes its neighbour's number. Without an argument, the barrier is missing.
#include <Kokkos_Core.hpp>
#include <dojo/sim_gpu.hpp>

using Policy = Kokkos::TeamPolicy<dojo::SimGpu>;
using Tile = Kokkos::View<int*, dojo::SimGpu::scratch_memory_space, Kokkos::MemoryUnmanaged>;

int main(int argc, char** /*argv*/) {
  const Kokkos::ScopeGuard guard;
  constexpr int size = 8;
  const bool wait = argc > 1;
  int total = 0;
  Kokkos::parallel_reduce(
      "rotate", Policy(1, size).set_scratch_size(0, Kokkos::PerTeam(Tile::shmem_size(size))),
      KOKKOS_LAMBDA(const Policy::member_type& team, int& sum) {
        const Tile tile(team.team_scratch(0), team.team_size());
        tile(team.team_rank()) = team.team_rank();
        if (wait) team.team_barrier();
        sum += tile((team.team_rank() + 1) % size);
      },
      total);
  return total == size * (size - 1) / 2 ? 0 : 1;
}
