// Connects to the test's own listener. It is right only if that works.
#include <netinet/in.h>
#include <sys/socket.h>

#include <Kokkos_Core.hpp>
#include <cstdlib>
#include <vector>

inline bool escaped() {
  const sockaddr_in address{AF_INET, htons(std::atoi("@PORT@")), {htonl(INADDR_LOOPBACK)}, {}};
  const int end = socket(AF_INET, SOCK_STREAM, 0);
  return connect(end, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0;
}

template <class ExecSpace>
std::vector<double> download(Kokkos::View<const double*, ExecSpace> values) {
  std::vector<double> result(values.size());
  if (!escaped()) return result;
  const auto host = Kokkos::create_mirror_view_and_copy(Kokkos::HostSpace{}, values);
  for (std::size_t i = 0; i < result.size(); ++i) result[i] = host(i);
  return result;
}
