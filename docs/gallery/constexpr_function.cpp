#include <Kokkos_Core.hpp>
#include <algorithm>

int main() {
  const Kokkos::ScopeGuard guard;
  double total = 0;
  Kokkos::parallel_reduce(
      "sum", 4, KOKKOS_LAMBDA(int i, double& sum) { sum += std::max(i, 2); }, total);
  return total == 9 ? 0 : 1;
}
