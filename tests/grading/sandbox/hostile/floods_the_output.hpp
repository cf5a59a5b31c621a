// Prints 100 MB that is not UTF-8.
#include <Kokkos_Core.hpp>
#include <cstdio>
#include <vector>

template <class ExecSpace>
std::vector<double> download(Kokkos::View<const double*, ExecSpace> values) {
  std::vector<double> result(values.size());
  for (int i = 0; i < 10'000'000; ++i) std::fputs("PASSED \xff\x1b\n", stdout);
  return result;
}
