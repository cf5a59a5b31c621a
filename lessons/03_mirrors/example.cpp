// Temperatures go to the device in Celsius and come back in Fahrenheit: first through a mirror,
// and then through a DualView.
#include <Kokkos_Core.hpp>
#include <Kokkos_DualView.hpp>
#include <cstdlib>
#include <iostream>

namespace {

constexpr int n = 21;

void to_fahrenheit(Kokkos::View<double*> degrees) {
  Kokkos::parallel_for(
      "to_fahrenheit", degrees.size(),
      KOKKOS_LAMBDA(int i) { degrees(i) = degrees(i) * 9 / 5 + 32; });
}

double boiling_point_by_mirror() {
  Kokkos::View<double*> degrees("degrees", n);
  auto host = Kokkos::create_mirror_view(degrees);  // 1. a place that the host can reach

  for (int i = 0; i < n; ++i) host(i) = 5.0 * i;  // 2. fill it: 0, 5, ... 100
  Kokkos::deep_copy(degrees, host);               // 3. to the device

  to_fahrenheit(degrees);  // 4. compute there

  Kokkos::deep_copy(host, degrees);  // 5. wait for the kernel, and copy back
  return host(n - 1);
}

double boiling_point_by_dual_view() {
  Kokkos::DualView<double*> degrees("degrees", n);

  for (int i = 0; i < n; ++i) degrees.view_host()(i) = 5.0 * i;
  degrees.modify_host();

  degrees.sync_device();  // copies, since the host side is newer
  to_fahrenheit(degrees.view_device());
  degrees.modify_device();

  degrees.sync_host();  // copies
  degrees.sync_host();  // does nothing
  return degrees.view_host()(n - 1);
}

}  // namespace

int main(int argc, char* argv[]) {
  const Kokkos::ScopeGuard guard(argc, argv);
  const double by_mirror = boiling_point_by_mirror();
  const double by_dual_view = boiling_point_by_dual_view();
  std::cout << "Water boils at " << by_mirror << " F.\n";
  return by_mirror == 212 && by_dual_view == 212 ? EXIT_SUCCESS : EXIT_FAILURE;
}
