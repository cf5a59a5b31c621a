/// @file
/// Where the elements of a matrix lie in memory.
#pragma once
#include <Kokkos_Core.hpp>
#include <cstddef>

/// Returns a new @p rows by @p columns matrix in the memory of `ExecSpace`. On every backend, the
/// elements of each row lie side by side, as a C library expects.
template <class ExecSpace>
auto make_c_matrix(int rows, int columns) {
  // TODO: this takes whichever layout ExecSpace prefers. Choose one (1 line).
  return Kokkos::View<double**, ExecSpace>("c_matrix", rows, columns);
}

/// The same, but the elements of each column lie side by side, as a Fortran library expects.
template <class ExecSpace>
auto make_fortran_matrix(int rows, int columns) {
  // TODO: choose here too (1 line).
  return Kokkos::View<double**, ExecSpace>("fortran_matrix", rows, columns);
}

/// Returns how many elements past `matrix.data()` the element `matrix(i, j)` lies.
///
/// @p matrix is a rank-2 View of any layout, with or without gaps. It may be on a GPU, so the
/// host cannot index it.
template <class Matrix>
std::size_t offset_of([[maybe_unused]] Matrix matrix, [[maybe_unused]] int i,
                      [[maybe_unused]] int j) {
  // TODO: work it out (1 line).
  return 0;
}
