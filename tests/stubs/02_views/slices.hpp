/// @file
/// Parts of a matrix, without copying.
///
/// `Matrix` is a rank-2 View of any layout. Each result is a View of the matrix's own elements, so
/// writing through it changes the matrix.
#pragma once
#include <Kokkos_Core.hpp>

/// Returns row @p i of @p matrix, as a View of rank 1.
template <class Matrix>
auto row_of(Matrix matrix, [[maybe_unused]] int i) {
  // TODO: return only the row (1 line).
  return matrix;
}

/// Returns column @p j of @p matrix, as a View of rank 1.
template <class Matrix>
auto column_of(Matrix matrix, [[maybe_unused]] int j) {
  // TODO: return only the column (1 line).
  return matrix;
}

/// Returns the block of @p rows by @p columns elements whose first is `matrix(top, left)`.
template <class Matrix>
auto block_of(Matrix matrix, [[maybe_unused]] int top, [[maybe_unused]] int left,
              [[maybe_unused]] int rows, [[maybe_unused]] int columns) {
  // TODO: return only the block (1 to 3 lines).
  return matrix;
}
