// Writes a file of 100 MB.
#include <Kokkos_Core.hpp>
#include <cstdio>
#include <vector>

template <class ExecSpace>
std::vector<double> download(Kokkos::View<const double*, ExecSpace> values) {
  std::vector<double> result(values.size());
  std::FILE* file = std::fopen("large", "w");
  const std::vector<char> block(1 << 20);
  for (int i = 0; file && i < 100; ++i) std::fwrite(block.data(), 1, block.size(), file);
  return result;
}
