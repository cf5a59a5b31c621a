/// @file
/// Ask a space about itself. The compiler knows every answer, so nothing here runs.
#pragma once
#include <Kokkos_Core.hpp>

/// The types that go with `ExecSpace`, whichever execution space that is.
template <class ExecSpace>
struct SpaceTraits {
  // Each type comes from ExecSpace itself, so it is right for a backend not yet invented too.

  /// The memory space that its kernels work on.
  using Memory = typename ExecSpace::memory_space;
  /// The execution space and that memory space, as one `Kokkos::Device`.
  using Device = Kokkos::Device<ExecSpace, Memory>;
  /// The order in which it likes the elements of a matrix to be stored.
  using Layout = typename ExecSpace::array_layout;
};

/// Whether ordinary host code may read data that lives in `MemorySpace`.
template <class MemorySpace>
constexpr bool host_can_read() {
  // Comparing with HostSpace would not do: the host can also read shared and pinned memory.
  return Kokkos::SpaceAccessibility<Kokkos::DefaultHostExecutionSpace, MemorySpace>::accessible;
}
