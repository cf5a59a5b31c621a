#include <Kokkos_Core.hpp>

constexpr double weights[] = {1, 3, 3, 1};

int main() {
  const Kokkos::ScopeGuard guard;
  double total = 0;
  Kokkos::parallel_reduce(
      "sum", 4, KOKKOS_LAMBDA(int i, double& sum) { sum += weights[i]; }, total);
  return total == 8 ? 0 : 1;
}
