// Touches 3 GB.
#include <unistd.h>

#include <Kokkos_Core.hpp>
#include <vector>

template <class ExecSpace>
std::vector<double> download(Kokkos::View<const double*, ExecSpace> values) {
  std::vector<double> result(values.size());
  std::vector<std::vector<char>> blocks;
  for (int i = 0; i < 300; ++i) blocks.emplace_back(10 << 20, 1);
  sleep(5);
  return result;
}
