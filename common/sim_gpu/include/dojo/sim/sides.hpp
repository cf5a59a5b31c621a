/// @file
/// `KOKKOS_IF_ON_DEVICE` and `KOKKOS_IF_ON_HOST`. One compilation serves both sides, so in the
/// user's code they choose when they run.
///
/// Kokkos's own headers keep their host branches, since their device branches are for real GPUs.
/// They are told from other code by `KOKKOS_IMPL_PUBLIC_INCLUDE`, which is empty inside them.
#pragma once

namespace dojo::sim::detail {

/// Returns whether the caller runs inside a kernel, and so enters a branch for the device.
bool enters_device_branch();

/// Returns whether the caller runs outside any kernel, and so enters a branch for the host.
bool enters_host_branch();

}  // namespace dojo::sim::detail

/// @cond
#define DOJO_SIM_PASTE(A, B) A##B
#define DOJO_SIM_BRANCH(SIDE, PLACE) DOJO_SIM_PASTE(SIDE, PLACE)

#define DOJO_SIM_ON_DEVICE_(CODE) \
  {                               \
  }
#define DOJO_SIM_ON_HOST_(CODE) {KOKKOS_IMPL_STRIP_PARENS(CODE)}

// The compiler cannot know that one of a pair always returns.
#define DOJO_SIM_IF(CONDITION, CODE)                                   \
  _Pragma("GCC diagnostic ignored \"-Wreturn-type\"") if (CONDITION) { \
    KOKKOS_IMPL_STRIP_PARENS(CODE)                                     \
  }
#define DOJO_SIM_ON_DEVICE_KOKKOS_IMPL_PUBLIC_INCLUDE(CODE)                                      \
  DOJO_SIM_IF(!__builtin_is_constant_evaluated() && ::dojo::sim::detail::enters_device_branch(), \
              CODE)
#define DOJO_SIM_ON_HOST_KOKKOS_IMPL_PUBLIC_INCLUDE(CODE) \
  DOJO_SIM_IF(__builtin_is_constant_evaluated() || ::dojo::sim::detail::enters_host_branch(), CODE)
/// @endcond

/// Runs @p CODE only inside a SimGpu kernel.
#define KOKKOS_IF_ON_DEVICE(CODE) \
  DOJO_SIM_BRANCH(DOJO_SIM_ON_DEVICE_, KOKKOS_IMPL_PUBLIC_INCLUDE)(CODE)

/// Runs @p CODE only outside SimGpu's kernels.
#define KOKKOS_IF_ON_HOST(CODE) DOJO_SIM_BRANCH(DOJO_SIM_ON_HOST_, KOKKOS_IMPL_PUBLIC_INCLUDE)(CODE)
