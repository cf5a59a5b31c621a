/// @file
/// Ask a space about itself. The compiler knows every answer, so nothing here runs.
#pragma once
#include <Kokkos_Core.hpp>

/// The types that go with `ExecSpace`, whichever execution space that is.
template <class ExecSpace>
struct SpaceTraits {
  // TODO: replace each `void` (3 lines).

  /// The memory space that its kernels work on.
  using Memory = void;
  /// The execution space and that memory space, as one `Kokkos::Device`.
  using Device = void;
  /// The order in which it likes the elements of a matrix to be stored.
  using Layout = void;
};

/// Whether ordinary host code may read data that lives in `MemorySpace`.
template <class MemorySpace>
constexpr bool host_can_read() {
  // TODO: ask Kokkos (1 line).
  return false;
}
