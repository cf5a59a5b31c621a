/// @file
/// A View of memory that belongs to someone else.
#pragma once
#include <Kokkos_Core.hpp>

/// Returns a rank-2 View through which kernels can read and write a C library's matrix in place.
///
/// The library keeps @p rows by @p columns numbers at @p data, row after row, in the memory of
/// `ExecSpace`. It still owns them afterwards: allocate nothing and copy nothing.
template <class ExecSpace>
auto wrap_pointer(/*maybe_unused*/ double* data, int rows, int columns) {
  // STUB:   // TODO: this makes a new matrix. Return a View of the library's (about 2 lines).
  // STUB:   return Kokkos::View<double**, ExecSpace>("matrix", rows, columns);
  // BEGIN SOLUTION
  // A pointer says nothing about its order or its place, so the type has to state both.
  using Borrowed = Kokkos::View<double**, Kokkos::LayoutRight, ExecSpace,
                                Kokkos::MemoryTraits<Kokkos::Unmanaged>>;
  return Borrowed(data, rows, columns);
  // END SOLUTION
}
