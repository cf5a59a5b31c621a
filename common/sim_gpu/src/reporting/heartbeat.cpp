#include "reporting/heartbeat.hpp"

#include <algorithm>
#include <chrono>
#include <cinttypes>
#include <cstdio>

#include "reporting/counting.hpp"
#include "reporting/report.hpp"

namespace dojo::sim::detail {

void note_progress(const std::string& kernel, std::uint64_t done, std::uint64_t total) {
  using std::chrono::seconds;
  const auto now = std::chrono::steady_clock::now();
  static const auto start = now;
  static seconds next{10};
  const auto elapsed = std::chrono::duration_cast<seconds>(now - start);
  if (elapsed < next || has_fault_handler()) return;
  next = elapsed + std::min(elapsed, seconds(60));
  std::fprintf(
      stderr,
      "SimGpu: still checking after %" PRId64 " s: launch %" PRIu64 ", %s, %" PRIu64 "%% done\n",
      std::int64_t{elapsed.count()}, counts.kernel_launches, kernel.c_str(), 100 * done / total);
}

}  // namespace dojo::sim::detail
