#include "timing.hpp"

#include <benchmark/benchmark.h>

#include <algorithm>
#include <stdexcept>
#include <vector>

namespace dojo::bench {
namespace {

/// Keeps the time of a call from each repetition, and prints nothing.
class Collector : public benchmark::BenchmarkReporter {
 public:
  bool ReportContext(const Context& /*context*/) override { return true; }
  void ReportRuns(const std::vector<Run>& runs) override {
    for (const Run& run : runs) {
      if (run.run_type != Run::RT_Iteration) continue;
      seconds_.push_back(run.real_accumulated_time / static_cast<double>(run.iterations));
    }
  }

  double median() {
    if (seconds_.empty()) throw std::runtime_error("Google Benchmark reported no run");
    std::sort(seconds_.begin(), seconds_.end());
    return seconds_[seconds_.size() / 2];
  }

 private:
  std::vector<double> seconds_;
};

}  // namespace

double median_seconds(const std::function<void()>& call, int repetitions) {
  const auto loop = [&call](benchmark::State& state) {
    while (state.KeepRunning()) call();
  };
  // Real time, because the host's own CPU time says nothing of a device or of other threads.
  benchmark::RegisterBenchmark("call", loop)->UseRealTime()->MinTime(0.1)->Repetitions(repetitions);
  Collector collector;
  benchmark::RunSpecifiedBenchmarks(&collector);
  benchmark::ClearRegisteredBenchmarks();
  return collector.median();
}

std::uint64_t host_cache_bytes() {
  const benchmark::CPUInfo& cpu = benchmark::CPUInfo::Get();
  std::uint64_t largest = 0;
  for (const auto& cache : cpu.caches) {
    const int copies = cache.num_sharing > 0 ? std::max(1, cpu.num_cpus / cache.num_sharing) : 1;
    largest = std::max(largest, static_cast<std::uint64_t>(cache.size) * copies);
  }
  return largest;
}

}  // namespace dojo::bench
