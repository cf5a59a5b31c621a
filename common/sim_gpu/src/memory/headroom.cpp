#include "memory/headroom.hpp"

#include <algorithm>
#include <cstdio>
#include <limits>

namespace dojo::sim::detail {
namespace {

constexpr std::size_t worth_a_look = std::size_t{16} << 20U;
constexpr std::size_t unknown = std::numeric_limits<std::size_t>::max();

std::size_t number_in(const char* path, const char* format, std::size_t unit = 1) {
  std::FILE* file = std::fopen(path, "re");
  if (file == nullptr) return unknown;
  std::size_t number = 0;
  const bool is_read = std::fscanf(file, format, &number) == 1;
  std::fclose(file);
  return is_read ? number * unit : unknown;
}

/// What the machine has free, or less if a container or a batch job sets a limit.
std::size_t free_bytes() {
  const std::size_t machine =
      number_in("/proc/meminfo", "MemTotal: %*u kB MemFree: %*u kB MemAvailable: %zu", 1024);
  const std::size_t limit = number_in("/sys/fs/cgroup/memory.max", "%zu");
  const std::size_t used = number_in("/sys/fs/cgroup/memory.stat", "anon %zu");
  return used < limit && limit != unknown ? std::min(machine, limit - used) : machine;
}

}  // namespace

void warn_if_memory_is_short(std::size_t bytes) {
  static bool has_warned = false;
  if (has_warned || bytes < worth_a_look) return;
  const std::size_t room = free_bytes();
  if (bytes <= room) return;
  has_warned = true;
  std::fprintf(stderr,
               "SimGpu: warning: memory may run out: checking a View takes up to %zu MB more, and "
               "%zu MB are free. Use a smaller input; mistakes show at any size.\n",
               bytes >> 20U, room >> 20U);
}

}  // namespace dojo::sim::detail
