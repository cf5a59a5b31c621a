/// @file
/// dojo::SimGpu, a Kokkos execution space that makes GPU mistakes fail on a CPU.
///
/// Link `dojo::sim_gpu` and use `dojo::SimGpu` wherever an execution space goes.
#pragma once

#include <Kokkos_Core.hpp>
#include <dojo/sim/diagnostics.hpp>
#include <type_traits>

#ifndef DOJO_SIM_GPU_DECLARED
#error "SimGpu's include path must come before Kokkos's: link dojo::sim_gpu before Kokkos::kokkos."
#endif

// One compilation serves both sides, so these choose when they run. The compiler cannot know that
// one of a pair always returns.
#undef KOKKOS_IF_ON_DEVICE
#undef KOKKOS_IF_ON_HOST

/// Runs @p CODE only inside a SimGpu kernel.
#define KOKKOS_IF_ON_DEVICE(CODE)                                                                \
  _Pragma("GCC diagnostic ignored \"-Wreturn-type\"") if (!std::is_constant_evaluated() &&       \
                                                          ::dojo::sim::detail::is_in_kernel()) { \
    KOKKOS_IMPL_STRIP_PARENS(CODE)                                                               \
  }

/// Runs @p CODE only outside SimGpu's kernels.
#define KOKKOS_IF_ON_HOST(CODE)                                                                   \
  _Pragma("GCC diagnostic ignored \"-Wreturn-type\"") if (std::is_constant_evaluated() ||         \
                                                          !::dojo::sim::detail::is_in_kernel()) { \
    KOKKOS_IMPL_STRIP_PARENS(CODE)                                                                \
  }
