/// @file
/// Finding a process's descendants, and what they use.
#pragma once

#include <sys/types.h>

#include <cstdint>
#include <vector>

namespace dojo {

/// The descendants of a process at one moment.
struct ProcessTree {
  std::vector<pid_t> members;      ///< Parents come before their children.
  double cpu_seconds = 0;          ///< Theirs, and that of the children they have waited for.
  std::uint64_t memory_bytes = 0;  ///< Resident memory.
  unsigned threads = 0;            ///< Each process has at least one.
};

/// The descendants of @p root, from `/proc`.
ProcessTree descendants_of(pid_t root);

/// The entries of @p folder whose names are numbers, such as the processes in `/proc`.
std::vector<int> numbered_entries(const char* folder);

}  // namespace dojo
