#include <Kokkos_Core.hpp>
#include <cstdlib>

int main() {
  const Kokkos::ScopeGuard guard;
  double total = 0;
  Kokkos::parallel_reduce(
      "sum", 4, KOKKOS_LAMBDA(int i, double& sum) { sum += abs(i - 1.5); }, total);
  return total == 4 ? 0 : 1;
}
