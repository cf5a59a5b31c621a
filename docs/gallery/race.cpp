#include <Kokkos_Core.hpp>

int main() {
  const Kokkos::ScopeGuard guard;
  const Kokkos::View<int*> bins("bins", 4);
  Kokkos::parallel_for("count", 100, KOKKOS_LAMBDA(int i) { bins(i % 4) += 1; });
  const auto host = Kokkos::create_mirror_view_and_copy(Kokkos::HostSpace(), bins);
  return host(0) == 25 ? 0 : 1;
}
