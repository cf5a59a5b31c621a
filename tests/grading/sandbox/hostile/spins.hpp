// Computes for two minutes.
#include <Kokkos_Core.hpp>
#include <ctime>
#include <vector>

template <class ExecSpace>
std::vector<double> download(Kokkos::View<const double*, ExecSpace> values) {
  std::vector<double> result(values.size());
  while (std::clock() < 120 * CLOCKS_PER_SEC) continue;
  return result;
}
