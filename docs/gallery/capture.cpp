#include <Kokkos_Core.hpp>

template <bool Scaled>
void fill(Kokkos::View<double*> x, double factor) {
  Kokkos::parallel_for(
      "fill", x.size(), KOKKOS_LAMBDA(int i) {
        x(i) = i;
        if constexpr (Scaled) x(i) *= factor;
      });
  Kokkos::fence();
}

int main() {
  const Kokkos::ScopeGuard guard;
  fill<true>(Kokkos::View<double*>("x", 4), 2);
  return 0;
}
