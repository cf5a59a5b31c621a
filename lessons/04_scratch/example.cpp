/// @file
/// How rough is each of several signals? A team per signal, with the samples in scratch memory.
#include <Kokkos_Core.hpp>
#include <cstdio>

using Policy = Kokkos::TeamPolicy<>;
using Team = Policy::member_type;
using Scratch = Kokkos::View<double*, Team::scratch_memory_space, Kokkos::MemoryUnmanaged>;

/// Sets `roughness(s)` to the sum of the squared steps between neighbouring samples of signal s.
void measure(Kokkos::View<const double**> signals, Kokkos::View<double*> roughness) {
  const int length = signals.extent_int(1);
  Policy policy(signals.extent_int(0), Kokkos::AUTO);
  policy.set_scratch_size(0, Kokkos::PerTeam(Scratch::shmem_size(length)));

  Kokkos::parallel_for(
      "measure", policy, KOKKOS_LAMBDA(const Team& team) {
        const int s = team.league_rank();
        const Scratch samples(team.team_scratch(0), length);
        Kokkos::parallel_for(Kokkos::TeamThreadRange(team, length),
                             [&](int i) { samples(i) = signals(s, i); });
        team.team_barrier();  // Below, a thread reads a sample that its neighbour loaded.

        double sum = 0;
        Kokkos::parallel_reduce(
            Kokkos::TeamThreadRange(team, 1, length),
            [&](int i, double& partial) {
              const double step = samples(i) - samples(i - 1);
              partial += step * step;
            },
            sum);
        Kokkos::single(Kokkos::PerTeam(team), [&] { roughness(s) = sum; });
      });
}

/// Runs the example, and fails if a result is wrong.
int main(int argc, char** argv) {
  const Kokkos::ScopeGuard guard(argc, argv);
  constexpr int count = 4;
  constexpr int length = 101;

  // Signal s is a zigzag between 0 and s, so each of its steps is s or -s.
  const Kokkos::View<double**> signals("signals", count, length);
  const auto host_signals = Kokkos::create_mirror_view(signals);
  for (int s = 0; s < count; ++s) {
    for (int i = 0; i < length; ++i) host_signals(s, i) = s * (i % 2);
  }
  Kokkos::deep_copy(signals, host_signals);

  const Kokkos::View<double*> roughness("roughness", count);
  measure(signals, roughness);

  const auto result = Kokkos::create_mirror_view_and_copy(Kokkos::HostSpace{}, roughness);
  bool right = true;
  for (int s = 0; s < count; ++s) {
    std::printf("signal %d has roughness %g\n", s, result(s));
    right = right && result(s) == s * s * (length - 1);
  }
  return right ? 0 : 1;
}
