/// @file
/// Parts of a matrix, without copying.
///
/// `Matrix` is a rank-2 View of any layout. Each result is a View of the matrix's own elements, so
/// writing through it changes the matrix.
#pragma once
#include <Kokkos_Core.hpp>

/// Returns row @p i of @p matrix, as a View of rank 1.
template <class Matrix>
auto row_of(Matrix matrix, int i) {
  // An index drops its dimension, and ALL keeps one. Kokkos works out the strides for the layout.
  return Kokkos::subview(matrix, i, Kokkos::ALL);
}

/// Returns column @p j of @p matrix, as a View of rank 1.
template <class Matrix>
auto column_of(Matrix matrix, int j) {
  return Kokkos::subview(matrix, Kokkos::ALL, j);
}

/// Returns the block of @p rows by @p columns elements whose first is `matrix(top, left)`.
template <class Matrix>
auto block_of(Matrix matrix, int top, int left, int rows, int columns) {
  // A pair is a begin and an end that is left out, not a begin and a length.
  const auto row_range = Kokkos::make_pair(top, top + rows);
  const auto column_range = Kokkos::make_pair(left, left + columns);
  return Kokkos::subview(matrix, row_range, column_range);
}
