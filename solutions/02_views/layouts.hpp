/// @file
/// Where the elements of a matrix lie in memory.
#pragma once
#include <Kokkos_Core.hpp>
#include <cstddef>

/// Returns a new @p rows by @p columns matrix in the memory of `ExecSpace`. On every backend, the
/// elements of each row lie side by side, as a C library expects.
template <class ExecSpace>
auto make_c_matrix(int rows, int columns) {
  // STUB:   // TODO: this takes whichever layout ExecSpace prefers. Choose one (1 line).
  // STUB:   return Kokkos::View<double**, ExecSpace>("c_matrix", rows, columns);
  // BEGIN SOLUTION
  // LayoutRight: a step in the right index, along a row, is a step of one element.
  return Kokkos::View<double**, Kokkos::LayoutRight, ExecSpace>("c_matrix", rows, columns);
  // END SOLUTION
}

/// The same, but the elements of each column lie side by side, as a Fortran library expects.
template <class ExecSpace>
auto make_fortran_matrix(int rows, int columns) {
  // STUB:   // TODO: choose here too (1 line).
  // STUB:   return Kokkos::View<double**, ExecSpace>("fortran_matrix", rows, columns);
  // BEGIN SOLUTION
  // LayoutLeft: a step in the left index, down a column, is a step of one element.
  return Kokkos::View<double**, Kokkos::LayoutLeft, ExecSpace>("fortran_matrix", rows, columns);
  // END SOLUTION
}

/// Returns how many elements past `matrix.data()` the element `matrix(i, j)` lies.
///
/// @p matrix is a rank-2 View of any layout, with or without gaps. It may be on a GPU, so the
/// host cannot index it.
template <class Matrix>
std::size_t offset_of(/*maybe_unused*/ Matrix matrix, /*maybe_unused*/ int i,
                      /*maybe_unused*/ int j) {
  // STUB:   // TODO: work it out (1 line).
  // STUB:   return 0;
  // BEGIN SOLUTION
  // Strides are kept in the handle, so the host can always read them, and they allow for gaps.
  return i * matrix.stride(0) + j * matrix.stride(1);
  // END SOLUTION
}
