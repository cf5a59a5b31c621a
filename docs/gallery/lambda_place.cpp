#include <Kokkos_Core.hpp>

struct Grid {
  explicit Grid(int n) : points("points", n) {
    const auto x = points;
    Kokkos::parallel_for("fill", x.size(), KOKKOS_LAMBDA(int i) { x(i) = i; });
  }

  Kokkos::View<double*> points;
};

int main() {
  const Kokkos::ScopeGuard guard;
  const Grid grid(4);
  Kokkos::fence();
  return 0;
}
