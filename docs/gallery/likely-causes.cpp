#include <Kokkos_Core.hpp>

int main() {
  const Kokkos::ScopeGuard guard;
  const Kokkos::View<double*> x("x", 8);
  Kokkos::parallel_for("fill", 8, KOKKOS_LAMBDA(int i) { x(i) = i; });
  Kokkos::fence();
  const auto host = Kokkos::create_mirror_view(x);
  return host(3) == 3 ? 0 : 1;
}
