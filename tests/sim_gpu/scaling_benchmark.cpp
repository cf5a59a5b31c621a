// How SimGpu's time and memory grow when a kernel grows tenfold.
//
//   sim_gpu_scaling [ELEMENTS]
//
// Each measurement is a fresh process. Time is the CPU time of the work, and memory is the
// process's peak. Both come from the round with the median time.
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <ctime>
#include <dojo/sim_gpu.hpp>

namespace {

using Exec = dojo::SimGpu;
using Vector = Kokkos::View<double*, Exec>;
using Range = Kokkos::RangePolicy<Exec>;
using Teams = Kokkos::TeamPolicy<Exec>;
using Scratch = Kokkos::View<double*, Exec::scratch_memory_space, Kokkos::MemoryUnmanaged>;

constexpr int tile = 250;

void stencil(Vector in, Vector out) {
  Kokkos::parallel_for(
      Range(1, in.size() - 1), KOKKOS_LAMBDA(int i) { out(i) = in(i - 1) + in(i + 1); });
}

void histogram(Vector in, Vector out) {
  Kokkos::parallel_for(
      Range(0, in.size()), KOKKOS_LAMBDA(int i) { Kokkos::atomic_add(&out(i % 16), in(i) + 1); });
}

void scan(Vector in, Vector out) {
  Kokkos::parallel_scan(
      Range(0, in.size()), KOKKOS_LAMBDA(int i, double& sum, bool is_final) {
        if (is_final) out(i) = sum;
        sum += in(i);
      });
}

void reverse_tiles(Vector in, Vector out) {
  Teams policy(in.extent_int(0) / tile, Kokkos::AUTO);
  policy.set_scratch_size(0, Kokkos::PerTeam(Scratch::shmem_size(tile)));
  Kokkos::parallel_for(
      policy, KOKKOS_LAMBDA(const Teams::member_type& team) {
        const Scratch buffer(team.team_scratch(0), tile);
        const int base = team.league_rank() * tile;
        const auto range = Kokkos::TeamThreadRange(team, tile);
        Kokkos::parallel_for(range, [&](int i) { buffer(i) = in(base + i); });
        team.team_barrier();
        Kokkos::parallel_for(range, [&](int i) { out(base + i) = buffer(tile - 1 - i); });
      });
}

void sum_by_lanes(Vector in, Vector out) {
  Kokkos::parallel_for(
      Teams(in.extent_int(0) / tile, 5, 8), KOKKOS_LAMBDA(const Teams::member_type& team) {
        const int row = (team.league_rank() * 5) + team.team_rank();
        Kokkos::parallel_reduce(
            Kokkos::ThreadVectorRange(team, tile / 5),
            [&](int j, double& sum) { sum += in((row * tile / 5) + j); }, out(row));
      });
}

struct Workload {
  const char* name;
  void (*run)(Vector, Vector);
};

struct Cost {
  double seconds = 0;
  double megabytes = 0;
};

/// SimGpu runs on one thread. OpenMP's idle threads may spin, and must not count.
double thread_seconds() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return static_cast<double>(now.tv_sec) + (1e-9 * static_cast<double>(now.tv_nsec));
}

Cost run_here(const Workload& workload, int size) {
  const Kokkos::ScopeGuard guard(
      Kokkos::InitializationSettings().set_num_threads(1).set_disable_warnings(true));
  // The first kernel reads the symbol table, which would flatter the ratio.
  workload.run(Vector("in", tile), Vector("out", tile));
  Kokkos::fence();
  const double start = thread_seconds();
  workload.run(Vector("in", size), Vector("out", size));
  Kokkos::fence();
  const double seconds = thread_seconds() - start;
  rusage usage{};
  getrusage(RUSAGE_SELF, &usage);
  return {seconds, static_cast<double>(usage.ru_maxrss) / 1024};
}

Cost measure(const Workload& workload, int size) {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) std::abort();
  std::fflush(stdout);
  if (fork() == 0) {
    const Cost cost = run_here(workload, size);
    _exit(write(ends[1], &cost, sizeof cost) == sizeof cost ? 0 : 1);
  }
  close(ends[1]);
  Cost cost;
  if (read(ends[0], &cost, sizeof cost) != sizeof cost) {
    std::fprintf(stderr, "The workload %s failed with %d elements.\n", workload.name, size);
    _exit(1);
  }
  close(ends[0]);
  wait(nullptr);
  return cost;
}

/// The median of five rounds for each size. The sizes take turns, since a machine's speed drifts.
std::array<Cost, 2> measure_both_sizes(const Workload& workload, int size) {
  std::array<Cost, 5> small;
  std::array<Cost, 5> large;
  for (std::size_t round = 0; round < small.size(); ++round) {
    small[round] = measure(workload, size);
    large[round] = measure(workload, 10 * size);
  }
  const auto faster = [](const Cost& a, const Cost& b) { return a.seconds < b.seconds; };
  std::sort(small.begin(), small.end(), faster);
  std::sort(large.begin(), large.end(), faster);
  return {small[2], large[2]};
}

}  // namespace

int main(int argc, char** argv) {
  const long size = argc > 1 ? std::strtol(argv[1], nullptr, 10) : 100000;
  if (size < tile || size > 10000000) {
    std::fprintf(stderr, "usage: sim_gpu_scaling [ELEMENTS], from %d to 10000000\n", tile);
    return 2;
  }
  std::printf("%ld and %ld elements\n%-14s %9s %9s %6s %9s %9s %6s\n", size, 10 * size, "kernel",
              "small s", "large s", "ratio", "small MB", "large MB", "ratio");
  double worst = 0;
  for (const Workload& workload : {Workload{"stencil", stencil},
                                   {"histogram", histogram},
                                   {"scan", scan},
                                   {"reverse_tiles", reverse_tiles},
                                   {"sum_by_lanes", sum_by_lanes}}) {
    const auto [small, large] = measure_both_sizes(workload, static_cast<int>(size));
    const Cost ratio{large.seconds / small.seconds, large.megabytes / small.megabytes};
    std::printf("%-14s %9.3f %9.3f %6.1f %9.1f %9.1f %6.1f\n", workload.name, small.seconds,
                large.seconds, ratio.seconds, small.megabytes, large.megabytes, ratio.megabytes);
    worst = std::max({worst, ratio.seconds, ratio.megabytes});
  }
  std::printf("largest ratio: %.1f (the target is at most 12)\n", worst);
}
