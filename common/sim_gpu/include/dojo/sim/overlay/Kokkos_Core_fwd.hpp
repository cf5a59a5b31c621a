/// @file
/// Makes SimGpu the default execution space, and its memory the shared spaces, as CUDA's would be.
#pragma once
#pragma GCC system_header

#define DefaultExecutionSpace KokkosDefaultExecutionSpace
#define SharedSpace KokkosSharedSpace
#define SharedHostPinnedSpace KokkosSharedHostPinnedSpace
#include_next <Kokkos_Core_fwd.hpp>
#undef DefaultExecutionSpace
#undef SharedSpace
#undef SharedHostPinnedSpace

namespace dojo {
class SimGpu;
class SimGpuSharedSpace;
class SimGpuHostPinnedSpace;
}  // namespace dojo

namespace Kokkos {
using DefaultExecutionSpace = dojo::SimGpu;                 ///< Where a kernel runs by default.
using SharedSpace = dojo::SimGpuSharedSpace;                ///< Memory for host and device.
using SharedHostPinnedSpace = dojo::SimGpuHostPinnedSpace;  ///< Host memory that kernels can reach.
}  // namespace Kokkos
