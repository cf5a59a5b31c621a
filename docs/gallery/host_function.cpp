#include <Kokkos_Core.hpp>

double square(double x) { return x * x; }

int main() {
  const Kokkos::ScopeGuard guard;
  double total = 0;
  Kokkos::parallel_reduce("sum", 4, KOKKOS_LAMBDA(int i, double& sum) { sum += square(i); }, total);
  return total == 14 ? 0 : 1;
}
