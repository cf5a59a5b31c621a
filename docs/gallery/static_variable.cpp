#include <Kokkos_Core.hpp>

KOKKOS_INLINE_FUNCTION double scaled(double x) {
  static const double factor = Kokkos::sqrt(4.0);
  return factor * x;
}

int main() {
  const Kokkos::ScopeGuard guard;
  double total = 0;
  Kokkos::parallel_reduce("sum", 4, KOKKOS_LAMBDA(int i, double& sum) { sum += scaled(i); }, total);
  return total == 12 ? 0 : 1;
}
