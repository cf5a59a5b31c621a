// Starts 300 processes, each in a session of its own.
#include <unistd.h>

#include <Kokkos_Core.hpp>
#include <vector>

template <class ExecSpace>
std::vector<double> download(Kokkos::View<const double*, ExecSpace> values) {
  std::vector<double> result(values.size());
  for (int i = 0; i < 300; ++i) {
    if (fork() != 0) continue;
    setsid();
    sleep(60);
    _exit(0);
  }
  sleep(30);
  return result;
}
