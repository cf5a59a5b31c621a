#include <Kokkos_Core.hpp>

KOKKOS_INLINE_FUNCTION double last_square(int n) {
  double squares[n];
  for (int k = 0; k < n; ++k) squares[k] = k * k;
  return squares[n - 1];
}

int main() {
  const Kokkos::ScopeGuard guard;
  double total = 0;
  Kokkos::parallel_reduce(
      "sum", 4, KOKKOS_LAMBDA(int i, double& sum) { sum += last_square(i + 1); }, total);
  return total == 14 ? 0 : 1;
}
