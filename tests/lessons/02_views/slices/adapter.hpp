#pragma once
#include <array>
#include <cstddef>
#include <dojo/backend.hpp>

namespace answer {

/// Which elements a View of whatever type the answer chose refers to.
struct Slice {
  std::size_t rank;
  bool writable_in_given_memory;
  const double* first;
  std::array<std::size_t, 2> extents;  ///< The second is 1 at rank 1.
  std::array<std::size_t, 2> strides;
};

/// The answer's three functions, for LayoutLeft and LayoutRight.
template <class Layout>
struct Slices {
  using Matrix = Kokkos::View<double**, Layout, dojo::Exec>;
  static Slice row_of(Matrix matrix, int i);
  static Slice column_of(Matrix matrix, int j);
  static Slice block_of(Matrix matrix, int top, int left, int rows, int columns);
};

}  // namespace answer
