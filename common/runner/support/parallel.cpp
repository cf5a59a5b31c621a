#include "runner/support/parallel.hpp"

#include <sched.h>

#include <algorithm>
#include <cmath>
#include <cstdlib>
#include <mutex>
#include <thread>
#include <vector>

#include "runner/support/files.hpp"

namespace dojo {
namespace {

/// The cores' worth of time that a container is given, or 0 if it has no quota.
double container_cores() {
  const std::string limit =
      try_read_file("/sys/fs/cgroup/cpu.max")
          .value_or(try_read_file("/sys/fs/cgroup/cpu/cpu.cfs_quota_us").value_or("") +
                    try_read_file("/sys/fs/cgroup/cpu/cpu.cfs_period_us").value_or(""));
  char* rest = nullptr;
  const double quota = std::strtod(limit.c_str(), &rest);
  const double period = std::strtod(rest, nullptr);
  return quota > 0 && period > 0 ? quota / period : 0;
}

}  // namespace

unsigned usable_cores() {
  unsigned cores = std::thread::hardware_concurrency();
  cpu_set_t mask;
  if (sched_getaffinity(0, sizeof mask, &mask) == 0) {
    cores = static_cast<unsigned>(CPU_COUNT(&mask));
  }
  if (const double quota = container_cores(); quota > 0) {
    cores = std::min(cores, static_cast<unsigned>(std::ceil(quota)));
  }
  return std::max(cores, 1U);
}

void run_jobs(std::size_t count, unsigned threads, const std::function<void(std::size_t)>& job) {
  std::mutex mutex;
  std::size_t next = 0;
  std::exception_ptr failure;
  const auto work = [&] {
    std::unique_lock lock(mutex);
    while (next < count && !failure) {
      const std::size_t index = next++;
      lock.unlock();
      try {
        job(index);
        lock.lock();
      } catch (...) {
        lock.lock();
        if (!failure) failure = std::current_exception();
      }
    }
  };
  std::vector<std::thread> helpers;
  for (std::size_t i = 1; i < std::min<std::size_t>(threads, count); ++i) {
    try {
      helpers.emplace_back(work);
    } catch (const std::system_error&) {
      break;  // Fewer threads only take longer.
    }
  }
  work();
  for (std::thread& helper : helpers) helper.join();
  if (failure) std::rethrow_exception(failure);
}

}  // namespace dojo
