/// @file
/// Ask a space about itself. The compiler knows every answer, so nothing here runs.
#pragma once
#include <Kokkos_Core.hpp>

/// The types that go with `ExecSpace`, whichever execution space that is.
template <class ExecSpace>
struct SpaceTraits {
  // STUB:   // TODO: replace each `void` (3 lines).
  // BEGIN SOLUTION
  // Each type comes from ExecSpace itself, so it is right for a backend not yet invented too.
  // END SOLUTION

  /// The memory space that its kernels work on.
  // STUB:   using Memory = void;
  // BEGIN SOLUTION
  using Memory = typename ExecSpace::memory_space;
  // END SOLUTION
  /// The execution space and that memory space, as one `Kokkos::Device`.
  // STUB:   using Device = void;
  // BEGIN SOLUTION
  using Device = Kokkos::Device<ExecSpace, Memory>;
  // END SOLUTION
  /// The order in which it likes the elements of a matrix to be stored.
  // STUB:   using Layout = void;
  // BEGIN SOLUTION
  using Layout = typename ExecSpace::array_layout;
  // END SOLUTION
};

/// Whether ordinary host code may read data that lives in `MemorySpace`.
template <class MemorySpace>
constexpr bool host_can_read() {
  // STUB:   // TODO: ask Kokkos (1 line).
  // STUB:   return false;
  // BEGIN SOLUTION
  // Comparing with HostSpace would not do: the host can also read shared and pinned memory.
  return Kokkos::SpaceAccessibility<Kokkos::DefaultHostExecutionSpace, MemorySpace>::accessible;
  // END SOLUTION
}
