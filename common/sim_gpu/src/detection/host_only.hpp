/// @file
/// What a kernel may not call, and the ways in which a kernel can stop.
#pragma once

#include <array>
#include <csignal>

#include "symbols/sites.hpp"

namespace dojo::sim::detail {

/// Reports that the running kernel did @p what, as in `called printf`.
[[noreturn]] void fail_host_only(const char* what, const char* advice);

/// Reports a host-only call if @p site lies inside one of Kokkos's host functions.
void fail_if_in_host_function(SiteId site);

/// Reports a call of `Kokkos::abort`, by a kernel, by the host or by Kokkos itself.
[[noreturn]] void report_abort(const char* message);

/// Enters SimGpu for something that only the host may do.
class HostCall : public RuntimeScope {
 public:
  /// Reports that a kernel did @p what, if the caller is one.
  explicit HostCall(const char* what);
};

/// Catches a kernel's use of the standard streams, and its signals, for as long as it lives.
class KernelTraps {
 public:
  KernelTraps();
  ~KernelTraps();
  KernelTraps(const KernelTraps&) = delete;
  KernelTraps& operator=(const KernelTraps&) = delete;

 private:
  std::array<struct sigaction, 3> handlers_{};
  stack_t signal_stack_{};
};

}  // namespace dojo::sim::detail
