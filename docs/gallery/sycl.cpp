#include <Kokkos_Core.hpp>

KOKKOS_INLINE_FUNCTION int factorial(int n) { return n < 2 ? 1 : n * factorial(n - 1); }

int main() {
  const Kokkos::ScopeGuard guard;
  double total = 0;
  Kokkos::parallel_reduce(
      "sum", 4, KOKKOS_LAMBDA(int i, double& sum) { sum += factorial(i); }, total);
  return total == 10 ? 0 : 1;
}
