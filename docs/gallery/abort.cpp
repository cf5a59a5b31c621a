#include <Kokkos_Core.hpp>

int main() {
  const Kokkos::ScopeGuard guard;
  const Kokkos::View<int*> total("total", 8);
  const Kokkos::View<int*> count("count", 8);
  Kokkos::parallel_for(
      "mean", 8, KOKKOS_LAMBDA(int i) {
        const int n = count(i);
        total(i) /= n;
      });
  Kokkos::fence();
  return 0;
}
