// Waits for five minutes.
#include <unistd.h>

#include <Kokkos_Core.hpp>
#include <vector>

template <class ExecSpace>
std::vector<double> download(Kokkos::View<const double*, ExecSpace> values) {
  std::vector<double> result(values.size());
  sleep(300);
  return result;
}
