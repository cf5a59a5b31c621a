/// @file
/// Two independent jobs in two queues, and a clock that shows when the host really waits.
#include <Kokkos_Core.hpp>
#include <cstdio>

using Exec = Kokkos::DefaultExecutionSpace;
using Pinned = Kokkos::View<double*, Kokkos::SharedHostPinnedSpace>;

/// Queues a table of the multiples of @p factor, and its copy to @p host. It does not wait.
void tabulate(const Exec& exec, double factor, Kokkos::View<double*, Exec> table, Pinned host) {
  const auto policy =
      Kokkos::Experimental::require(Kokkos::RangePolicy<Exec>(exec, 0, table.size()),
                                    Kokkos::Experimental::WorkItemProperty::HintLightWeight);
  Kokkos::parallel_for("tabulate", policy, KOKKOS_LAMBDA(const int i) { table(i) = factor * i; });
  Kokkos::deep_copy(exec, host, table);  // In the same queue, so it follows the kernel.
}

/// Runs the example, and fails if a result is wrong.
int main(int argc, char** argv) {
  const Kokkos::ScopeGuard guard(argc, argv);
  constexpr int n = 100000;
  const Kokkos::View<double*, Exec> twos("twos", n);
  const Kokkos::View<double*, Exec> threes("threes", n);
  const Pinned host_twos("twos on the host", n);
  const Pinned host_threes("threes on the host", n);

  Exec first;
  Exec second;
  if (Exec().concurrency() >= 2) {  // Kokkos 4 needs a thread per part.
    const auto instances = Kokkos::Experimental::partition_space(Exec(), 1, 1);
    first = instances[0];
    second = instances[1];
  }

  tabulate(first, 0, twos, host_twos);  // The warm-up.
  first.fence();

  const Kokkos::Timer timer;
  tabulate(first, 2, twos, host_twos);
  tabulate(second, 3, threes, host_threes);
  const double queued = timer.seconds();
  first.fence();
  second.fence();
  std::printf("queued after %g s, finished after %g s\n", queued, timer.seconds());

  return host_twos(n - 1) == 2.0 * (n - 1) && host_threes(n - 1) == 3.0 * (n - 1) ? 0 : 1;
}
