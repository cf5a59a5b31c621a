#include <Kokkos_Core.hpp>

int main() {
  const Kokkos::ScopeGuard guard;
  struct Line {
    double slope;
  };
  const Line line{2};
  double total = 0;
  Kokkos::parallel_reduce(
      "sum", 4, KOKKOS_LAMBDA(int i, double& sum) { sum += line.slope * i; }, total);
  return total == 12 ? 0 : 1;
}
