/// @file
/// Where the elements of a matrix lie in memory.
#pragma once
#include <Kokkos_Core.hpp>
#include <cstddef>

/// Returns a new @p rows by @p columns matrix in the memory of `ExecSpace`. On every backend, the
/// elements of each row lie side by side, as a C library expects.
template <class ExecSpace>
auto make_c_matrix(int rows, int columns) {
  // LayoutRight: a step in the right index, along a row, is a step of one element.
  return Kokkos::View<double**, Kokkos::LayoutRight, ExecSpace>("c_matrix", rows, columns);
}

/// The same, but the elements of each column lie side by side, as a Fortran library expects.
template <class ExecSpace>
auto make_fortran_matrix(int rows, int columns) {
  // LayoutLeft: a step in the left index, down a column, is a step of one element.
  return Kokkos::View<double**, Kokkos::LayoutLeft, ExecSpace>("fortran_matrix", rows, columns);
}

/// Returns how many elements past `matrix.data()` the element `matrix(i, j)` lies.
///
/// @p matrix is a rank-2 View of any layout, with or without gaps. It may be on a GPU, so the
/// host cannot index it.
template <class Matrix>
std::size_t offset_of(Matrix matrix, int i, int j) {
  // Strides are kept in the handle, so the host can always read them, and they allow for gaps.
  return i * matrix.stride(0) + j * matrix.stride(1);
}
