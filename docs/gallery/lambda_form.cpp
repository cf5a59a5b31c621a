#include <Kokkos_Core.hpp>

int main() {
  const Kokkos::ScopeGuard guard;
  double total = 0;
  Kokkos::parallel_reduce("sum", 4, KOKKOS_LAMBDA(auto i, double& sum) { sum += i; }, total);
  return total == 6 ? 0 : 1;
}
