/// @file
/// The harness's use of Google Benchmark.
#pragma once
#include <cstdint>
#include <functional>

namespace dojo::bench {

/// The wall-clock seconds of one @p call: the median of @p repetitions, each of which calls it for
/// a tenth of a second or more. The call must return only when its work is done.
double median_seconds(const std::function<void()>& call, int repetitions);

/// The size of the CPUs' last-level caches together, or 0 if it is unknown.
std::uint64_t host_cache_bytes();

}  // namespace dojo::bench
