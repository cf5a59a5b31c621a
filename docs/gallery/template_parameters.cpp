#include <Kokkos_Core.hpp>

void fill(auto x) {
  Kokkos::parallel_for("fill", x.size(), KOKKOS_LAMBDA(int i) { x(i) = i; });
  Kokkos::fence();
}

int main() {
  const Kokkos::ScopeGuard guard;
  fill(Kokkos::View<double*>("x", 4));
  return 0;
}
