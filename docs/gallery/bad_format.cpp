#include <Kokkos_Core.hpp>

int main() {
  const Kokkos::ScopeGuard guard;
  Kokkos::parallel_for(
      "show", 2, KOKKOS_LAMBDA(int i) { Kokkos::printf("half is %d\n", i / 2.0); });
  Kokkos::fence();
  return 0;
}
