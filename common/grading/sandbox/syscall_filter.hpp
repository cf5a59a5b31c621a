/// @file
/// The seccomp filter that every kind of sandbox shares.
#pragma once

#include <linux/filter.h>
#include <sys/types.h>

#include <optional>
#include <string>
#include <vector>

#include "runner/judge/options.hpp"

namespace dojo::grading {

/// A seccomp program.
using SyscallFilter = std::vector<sock_filter>;

/// Refuses the network, and the calls that reach other processes or outlive a run. With
/// @p only_signal, no other process than that can be signalled. Throws on an unknown processor.
SyscallFilter syscall_filter(Step step, std::optional<pid_t> only_signal = std::nullopt);

/// Puts this process and its descendants under @p filter, for good. Throws if the kernel refuses.
void install_filter(SyscallFilter filter);

/// Returns @p result, unless it is negative: then throws with `errno`, naming @p action.
long checked_call(long result, const std::string& action);

}  // namespace dojo::grading
