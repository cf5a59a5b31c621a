#pragma once
#include <cstddef>
#include <dojo/backend.hpp>

namespace answer {

template <class Layout>
using Matrix = Kokkos::View<double**, Layout, dojo::Exec>;

/// Facts about a matrix of whatever type the answer chose.
struct MatrixShape {
  bool in_given_memory;
  std::size_t rows;
  std::size_t columns;
  std::size_t step_down;
  std::size_t step_across;
};

MatrixShape make_c_matrix(int rows, int columns);
MatrixShape make_fortran_matrix(int rows, int columns);

std::size_t offset_of(Matrix<Kokkos::LayoutRight> matrix, int i, int j);
std::size_t offset_of(Matrix<Kokkos::LayoutLeft> matrix, int i, int j);
std::size_t offset_of(Matrix<Kokkos::LayoutStride> matrix, int i, int j);

}  // namespace answer
