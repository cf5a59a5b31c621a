#include <Kokkos_Core.hpp>

int main() {
  const Kokkos::ScopeGuard guard;
  double total = 0;
  Kokkos::parallel_reduce(
      "sum", 4,
      KOKKOS_LAMBDA(int i, double& sum) {
        const long double half = i / 2.0;
        sum += half;
      },
      total);
  return total == 3 ? 0 : 1;
}
