#include <Kokkos_Core.hpp>

int main() {
  const Kokkos::ScopeGuard guard;
  const Kokkos::View<double*> x("x", 8);
  Kokkos::parallel_for(
      "fill", 8, KOKKOS_LAMBDA(int i) {
        auto* work = new double[2]{1.0 * i, 2.0 * i};
        x(i) = work[0] + work[1];
        delete[] work;
      });
  Kokkos::fence();
  return 0;
}
