#pragma once
#include <Kokkos_Core.hpp>
#include <Kokkos_Random.hpp>
#include <cstdint>

template <class ExecSpace>
struct Throw {
  Kokkos::Random_XorShift64_Pool<ExecSpace> pool;
  Kokkos::View<int, ExecSpace> misses;

  KOKKOS_FUNCTION void operator()(int /*dart*/) const {
    auto generator = pool.get_state();
    const double x = generator.drand(0.0, 1.0);
    const double y = generator.drand(0.0, 1.0);
    pool.free_state(generator);
    if (Kokkos::hypot(x, y) >= 1) Kokkos::atomic_inc(&misses());
  }
};

template <class ExecSpace>
double monte_carlo_pi(int players, int darts_each, std::uint64_t seed) {
  const int darts = players * darts_each;
  const Throw<ExecSpace> one_dart{Kokkos::Random_XorShift64_Pool<ExecSpace>(seed),
                                  Kokkos::View<int, ExecSpace>("misses")};
  Kokkos::parallel_for("darts", Kokkos::RangePolicy<ExecSpace>(0, darts), one_dart);
  int misses = 0;
  Kokkos::deep_copy(misses, one_dart.misses);
  return 4.0 * (darts - misses) / darts;
}
