/// @file
/// Running jobs side by side.
#pragma once

#include <cstddef>
#include <functional>

namespace dojo {

/// How many cores this process may use, given its affinity mask and control group; at least 1.
unsigned usable_cores();

/// Calls @p job with each index below @p count, starting them in order, on at most @p threads
/// threads. After a job throws, no other starts, and its exception is rethrown once all have ended.
void run_jobs(std::size_t count, unsigned threads, const std::function<void(std::size_t)>& job);

}  // namespace dojo
