#include <Kokkos_Core.hpp>

int main() {
  const Kokkos::ScopeGuard guard;
  double total = 0;
  Kokkos::parallel_reduce(
      "sum", 4,
      KOKKOS_LAMBDA(int i, double& sum) {
        if (i < 0) throw i;
        sum += i;
      },
      total);
  return total == 6 ? 0 : 1;
}
