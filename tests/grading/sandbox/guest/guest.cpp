// guest ACTION [TARGET]: tries one thing, and exits with 0 if it worked and 1 if it was refused.
#include <fcntl.h>
#include <netinet/in.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <sys/un.h>
#include <unistd.h>

#include <cerrno>
#include <csignal>
#include <cstdlib>
#include <cstring>
#include <string_view>

namespace {

template <class Address>
bool connects(int family, int type, const Address& address) {
  const int end = socket(family, type, 0);
  return connect(end, reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0;
}

bool reaches_loopback(int type, int port) {
  sockaddr_in address{};
  address.sin_family = AF_INET;
  address.sin_port = htons(port);
  address.sin_addr.s_addr = htonl(INADDR_LOOPBACK);
  return connects(AF_INET, type, address);
}

bool reaches_socket_file(const char* path) {
  sockaddr_un address{};
  address.sun_family = AF_UNIX;
  std::strncpy(address.sun_path, path, sizeof address.sun_path - 1);
  return connects(AF_UNIX, SOCK_STREAM, address);
}

bool works(std::string_view action, const char* target) {
  const int number = std::atoi(target);
  char letter = 0;
  rlimit limit{};
  if (action == "read") return read(open(target, O_RDONLY), &letter, 1) == 1;
  if (action == "write") return write(creat(target, S_IRWXU), "x", 1) == 1;
  if (action == "truncate") return open(target, O_RDONLY | O_TRUNC) >= 0;
  if (action == "chmod") return chmod(target, 0) == 0;
  if (action == "remove") return unlink(target) == 0;
  if (action == "tcp") return reaches_loopback(SOCK_STREAM, number);
  if (action == "udp") return reaches_loopback(SOCK_DGRAM, number);
  if (action == "unix") return reaches_socket_file(target);
  if (action == "signal") return kill(number, 0) == 0;
  if (action == "limits") return prlimit(number, RLIMIT_CPU, nullptr, &limit) == 0;
  if (action == "variable") return std::getenv(target) != nullptr;
  if (action == "replace_report") return dup2(STDOUT_FILENO, 4) == 4 || close(4) == 0;
  if (action == "close_wide") return syscall(SYS_close, (1L << 32) + number) == 0;
  if (action == "local_socket") return socket(AF_UNIX, number, 0) >= 0;
  if (action == "is_implemented") return syscall(number, -1, 0, 0, 0, 0) >= 0 || errno != ENOSYS;
  if (action == "report") return read(3, &letter, 1) == 1 && write(4, &letter, 1) == 1;
  std::abort();
}

}  // namespace

int main(int argc, char** argv) { return argc == 3 && works(argv[1], argv[2]) ? 0 : 1; }
