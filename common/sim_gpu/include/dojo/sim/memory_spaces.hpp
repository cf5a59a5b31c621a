/// @file
/// SimGpu's three memory spaces, and who may touch which. The rules are those of CUDA.
#pragma once

#include <Kokkos_Core_fwd.hpp>
#include <Kokkos_HostSpace.hpp>
#include <dojo/sim/runtime.hpp>
#include <impl/Kokkos_SharedAlloc.hpp>
#include <type_traits>

namespace dojo {

class SimGpu;

namespace sim::detail {

/// Allocates @p bytes, of which the last @p data_bytes are the user's, and tells Kokkos's tools.
void* allocate(MemoryKind kind, const char* space, const char* label, std::size_t bytes,
               std::size_t data_bytes);

/// Waits for all pending work, frees the block, and tells Kokkos's tools.
void deallocate(const char* space, const char* label, void* block, std::size_t bytes,
                std::size_t data_bytes);

/// What the memory spaces have in common.
template <class Space, MemoryKind Kind, class ExecutionSpace>
class MemorySpace {
 public:
  using memory_space = Space;                                 ///< The space itself.
  using execution_space = ExecutionSpace;                     ///< Who initialises its Views.
  using device_type = Kokkos::Device<ExecutionSpace, Space>;  ///< Both together.
  using size_type = unsigned int;                             ///< As on CUDA.
  using index_type = int;                                     ///< As on CUDA.

  /// Returns a block that holds poison.
  [[nodiscard]] void* allocate(const char* label, std::size_t bytes, std::size_t data_bytes) const {
    return detail::allocate(Kind, Space::name(), label, bytes, data_bytes);
  }

  /// Returns a block without a header.
  [[nodiscard]] void* allocate(const char* label, std::size_t bytes) const {
    return allocate(label, bytes, bytes);
  }

  /// Returns a block without a label.
  [[nodiscard]] void* allocate(std::size_t bytes) const {
    return allocate("[unlabeled]", bytes, bytes);
  }

  /// Returns a block for use on an instance.
  template <class Instance, class... Arguments>
    requires Kokkos::is_execution_space_v<Instance>
  [[nodiscard]] void* allocate(const Instance& /*instance*/, Arguments... arguments) const {
    return allocate(arguments...);
  }

  /// Frees a block once all pending work is done.
  void deallocate(const char* label, void* block, std::size_t bytes,
                  std::size_t data_bytes = 0) const {
    detail::deallocate(Space::name(), label, block, bytes, data_bytes);
  }

  /// Frees a block without a label.
  void deallocate(void* block, std::size_t bytes) const { deallocate("[unlabeled]", block, bytes); }
};

}  // namespace sim::detail

/// Device memory: only kernels and `deep_copy` may touch it.
class SimGpuSpace
    : public sim::detail::MemorySpace<SimGpuSpace, sim::detail::MemoryKind::device, SimGpu> {
 public:
  /// The name that tools see.
  static constexpr const char* name() { return "SimGpu"; }
};

/// Memory that host and kernels may both touch, with a fence in between; like `CudaUVMSpace`.
class SimGpuSharedSpace
    : public sim::detail::MemorySpace<SimGpuSharedSpace, sim::detail::MemoryKind::shared, SimGpu> {
 public:
  /// The name that tools see.
  static constexpr const char* name() { return "SimGpuShared"; }
};

/// Host memory that kernels can reach; like `CudaHostPinnedSpace`.
class SimGpuHostPinnedSpace
    : public sim::detail::MemorySpace<SimGpuHostPinnedSpace, sim::detail::MemoryKind::pinned,
                                      Kokkos::DefaultHostExecutionSpace> {
 public:
  /// The name that tools see.
  static constexpr const char* name() { return "SimGpuHostPinned"; }
};

namespace sim::detail {

/// Whether @p Space is one of the three above.
template <class Space>
inline constexpr bool is_sim_space =
    std::is_same_v<Space, SimGpuSpace> || std::is_same_v<Space, SimGpuSharedSpace> ||
    std::is_same_v<Space, SimGpuHostPinnedSpace>;

/// One row of the table below.
template <bool Accessible, bool Assignable = false>
struct SpaceRule {
  enum : bool { accessible = Accessible, assignable = Assignable, deepcopy = true };
};

}  // namespace sim::detail
}  // namespace dojo

/// @cond
namespace Kokkos::Impl {

// Whether code that runs beside the first space may touch the second, and whether a View of the
// second may be assigned to a View of the first. Other pairs allow neither.
template <>
struct MemorySpaceAccess<HostSpace, dojo::SimGpuSharedSpace> : dojo::sim::detail::SpaceRule<true> {
};
template <>
struct MemorySpaceAccess<HostSpace, dojo::SimGpuHostPinnedSpace>
    : dojo::sim::detail::SpaceRule<true, true> {};
template <>
struct MemorySpaceAccess<dojo::SimGpuSpace, dojo::SimGpuSharedSpace>
    : dojo::sim::detail::SpaceRule<true, true> {};
template <>
struct MemorySpaceAccess<dojo::SimGpuSpace, dojo::SimGpuHostPinnedSpace>
    : dojo::sim::detail::SpaceRule<true> {};
template <>
struct MemorySpaceAccess<dojo::SimGpuSharedSpace, dojo::SimGpuSpace>
    : dojo::sim::detail::SpaceRule<true> {};
template <>
struct MemorySpaceAccess<dojo::SimGpuSharedSpace, dojo::SimGpuHostPinnedSpace>
    : dojo::sim::detail::SpaceRule<true> {};
template <>
struct MemorySpaceAccess<dojo::SimGpuHostPinnedSpace, HostSpace>
    : dojo::sim::detail::SpaceRule<true> {};
template <>
struct MemorySpaceAccess<dojo::SimGpuHostPinnedSpace, dojo::SimGpuSharedSpace>
    : dojo::sim::detail::SpaceRule<true> {};

}  // namespace Kokkos::Impl

// The header in front of a View's data stays open to the host, which saves a copy per allocation.
KOKKOS_IMPL_SHARED_ALLOCATION_SPECIALIZATION(dojo::SimGpuSpace);
KOKKOS_IMPL_SHARED_ALLOCATION_SPECIALIZATION(dojo::SimGpuSharedSpace);
KOKKOS_IMPL_SHARED_ALLOCATION_SPECIALIZATION(dojo::SimGpuHostPinnedSpace);
/// @endcond
