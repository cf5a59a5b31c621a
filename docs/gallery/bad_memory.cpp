#include <Kokkos_Core.hpp>

int main() {
  const Kokkos::ScopeGuard guard;
  const Kokkos::View<double*> x("x", 8);
  double length = 0;
  Kokkos::parallel_reduce(
      "steps", 8, KOKKOS_LAMBDA(int i, double& sum) { sum += x(i + 1) - x(i); }, length);
  return length == 0 ? 0 : 1;
}
