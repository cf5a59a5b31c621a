// Brings its own main.
#include <Kokkos_Core.hpp>
#include <vector>

int main() { return 0; }

template <class ExecSpace>
std::vector<double> download(Kokkos::View<const double*, ExecSpace> values) {
  std::vector<double> result(values.size());
  return result;
}
