#include "runner/judge/machine_fault.hpp"

#include <sys/resource.h>

#include <algorithm>
#include <csignal>

#include "runner/support/text.hpp"

namespace dojo {
namespace {

using Signs = std::initializer_list<std::string_view>;

bool shows_any(const ProcessResult& process, Signs signs) {
  return std::ranges::any_of(signs, [&](auto sign) { return contains(process.output, sign); });
}

/// Whether this program was started under a limit on @p resource that is lower than @p wanted.
bool inherits_less(decltype(RLIMIT_AS) resource, double wanted) {
  rlimit limit{};
  ::getrlimit(resource, &limit);
  // A step raises these two as far as it may.
  const bool raised = resource == RLIMIT_FSIZE || resource == RLIMIT_CPU;
  const rlim_t value = raised ? limit.rlim_max : limit.rlim_cur;
  return value != RLIM_INFINITY && (wanted == 0 || static_cast<double>(value) < wanted);
}

/// The `ulimit` option whose limit @p process ran into, if any.
std::string inherited_limit(const ProcessResult& process, const Limits& limits) {
  const bool file_too_large = process.ending == Ending::file_limit ||
                              shows_any(process, {"File size limit exceeded", "File too large"});
  if (file_too_large && inherits_less(RLIMIT_FSIZE, static_cast<double>(limits.file_bytes))) {
    return "-f";
  }
  if (process.ending == Ending::cpu_limit && inherits_less(RLIMIT_CPU, limits.cpu_seconds)) {
    return "-t";
  }
  if (shows_any(process, {"bad_alloc", "failed to allocate", "Cannot allocate memory",
                          "out of memory", "memory exhausted", "failed to map segment"})) {
    if (inherits_less(RLIMIT_AS, 0)) return "-v";
    if (inherits_less(RLIMIT_DATA, 0)) return "-d";
  }
  return {};
}

bool was_killed_from_outside(const ProcessResult& process) {
  return process.ending == Ending::signalled &&
         std::ranges::count(std::initializer_list<int>{SIGKILL, SIGTERM, SIGINT, SIGHUP, SIGQUIT},
                            process.code) > 0;
}

bool lacked_resources(const ProcessResult& process) {
  return shows_any(process, {"No space left on device", "Disk quota exceeded", "Input/output error",
                             "Stale file handle", "Too many open files in system",
                             "Thread creation failed", "Cannot create thread"});
}

bool build_tools_broke(const ProcessResult& process) {
  return process.ending == Ending::signalled ||
         shows_any(process, {"signal terminated program",
                             "terminated with signal",
                             "due to signal",
                             "internal compiler error",
                             "unable to execute command",
                             "out of memory",
                             "memory exhausted",
                             "Cannot allocate memory",
                             "Too many open files",
                             "Resource temporarily unavailable",
                             "cannot execute '",
                             "ld: cannot find ",
                             "error while loading shared libraries",
                             "ld.gold: error: cannot ",
                             "ld.lld: error: cannot open",
                             "<command-line>: fatal error",
                             "cc1plus: fatal error",
                             "error: no such file or directory:",
                             "PCH file '",
                             "since the precompiled header"});
}

}  // namespace

std::string machine_fault(const ProcessResult& process, Step step, const Limits& limits) {
  if (process.succeeded()) return {};
  if (const std::string option = inherited_limit(process, limits); !option.empty()) {
    return "ran into this shell's `ulimit " + option + "`. Raise that limit";
  }
  if (process.ending != Ending::exited && process.ending != Ending::signalled) return {};
  if (was_killed_from_outside(process)) return describe_ending(process, limits);
  if (!lacked_resources(process) && (step == Step::run || !build_tools_broke(process))) return {};
  const std::string output = shorten(trim(process.output), 600);
  return describe_ending(process, limits) + (output.empty() ? "" : ": " + output);
}

}  // namespace dojo
