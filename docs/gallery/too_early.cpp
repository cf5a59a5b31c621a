#include <Kokkos_Core.hpp>

int main() {
  const Kokkos::ScopeGuard guard;
  const Kokkos::DefaultExecutionSpace exec;
  const Kokkos::View<double*> x("x", 8);
  const Kokkos::View<double*, Kokkos::SharedHostPinnedSpace> host("host", 8);
  Kokkos::deep_copy(exec, x, 2.0);
  Kokkos::deep_copy(exec, host, x);
  return host(0) == 2 ? 0 : 1;
}
