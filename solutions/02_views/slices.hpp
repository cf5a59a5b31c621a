/// @file
/// Parts of a matrix, without copying.
///
/// `Matrix` is a rank-2 View of any layout. Each result is a View of the matrix's own elements, so
/// writing through it changes the matrix.
#pragma once
#include <Kokkos_Core.hpp>

/// Returns row @p i of @p matrix, as a View of rank 1.
template <class Matrix>
auto row_of(Matrix matrix, /*maybe_unused*/ int i) {
  // STUB:   // TODO: return only the row (1 line).
  // STUB:   return matrix;
  // BEGIN SOLUTION
  // An index drops its dimension, and ALL keeps one. Kokkos works out the strides for the layout.
  return Kokkos::subview(matrix, i, Kokkos::ALL);
  // END SOLUTION
}

/// Returns column @p j of @p matrix, as a View of rank 1.
template <class Matrix>
auto column_of(Matrix matrix, /*maybe_unused*/ int j) {
  // STUB:   // TODO: return only the column (1 line).
  // STUB:   return matrix;
  // BEGIN SOLUTION
  return Kokkos::subview(matrix, Kokkos::ALL, j);
  // END SOLUTION
}

/// Returns the block of @p rows by @p columns elements whose first is `matrix(top, left)`.
template <class Matrix>
auto block_of(Matrix matrix, /*maybe_unused*/ int top, /*maybe_unused*/ int left,
              /*maybe_unused*/ int rows, /*maybe_unused*/ int columns) {
  // STUB:   // TODO: return only the block (1 to 3 lines).
  // STUB:   return matrix;
  // BEGIN SOLUTION
  // A pair is a begin and an end that is left out, not a begin and a length.
  const auto row_range = Kokkos::make_pair(top, top + rows);
  const auto column_range = Kokkos::make_pair(left, left + columns);
  return Kokkos::subview(matrix, row_range, column_range);
  // END SOLUTION
}
