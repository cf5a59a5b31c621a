/// @file
/// Random walks: where do the walkers end up, and how far does the farthest get?
#include <Kokkos_Core.hpp>
#include <Kokkos_Random.hpp>
#include <Kokkos_ScatterView.hpp>
#include <cstdio>

constexpr int walkers = 1000;  ///< How many set out from position 0.
constexpr int steps = 10;      ///< Each step goes one to the left or one to the right.

/// Adds the walkers that end at position p to `arrivals(steps + p)`. Returns the greatest |p|.
int walk(Kokkos::View<int*> arrivals) {
  const Kokkos::Random_XorShift64_Pool<> pool(2024);
  const Kokkos::View<int> farthest("farthest");
  auto scatter = Kokkos::Experimental::create_scatter_view(arrivals);

  Kokkos::parallel_for(
      "walk", walkers, KOKKOS_LAMBDA(int /*walker*/) {
        auto generator = pool.get_state();
        int position = 0;
        for (int step = 0; step < steps; ++step) position += generator.drand() < 0.5 ? -1 : 1;
        pool.free_state(generator);

        Kokkos::atomic_max(&farthest(), Kokkos::abs(position));
        auto access = scatter.access();
        access(steps + position) += 1;
      });
  Kokkos::Experimental::contribute(arrivals, scatter);

  int result = 0;
  Kokkos::deep_copy(result, farthest);
  return result;
}

/// Runs the example, and fails if a walker is lost or the two results disagree.
int main(int argc, char** argv) {
  const Kokkos::ScopeGuard guard(argc, argv);
  const Kokkos::View<int*> arrivals("arrivals", 2 * steps + 1);
  const int farthest = walk(arrivals);

  const auto host = Kokkos::create_mirror_view_and_copy(Kokkos::HostSpace{}, arrivals);
  int counted = 0;
  for (int position = -farthest; position <= farthest; position += 2) {
    std::printf("%3d: %d\n", position, host(steps + position));
    counted += host(steps + position);
  }
  return counted == walkers && host(steps - farthest) + host(steps + farthest) > 0 ? 0 : 1;
}
