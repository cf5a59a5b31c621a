#include <Kokkos_Core.hpp>
#include <Kokkos_Random.hpp>

int main() {
  const Kokkos::ScopeGuard guard;
  const Kokkos::Random_XorShift64_Pool<> pool(2024);
  const Kokkos::View<double*> x("x", 100);
  Kokkos::parallel_for(
      "draw", 100, KOKKOS_LAMBDA(int i) {
        auto generator = pool.get_state();
        x(i) = generator.drand();
      });
  Kokkos::fence();
  return 0;
}
