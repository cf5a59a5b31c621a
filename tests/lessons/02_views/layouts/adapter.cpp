#include "adapter.hpp"

#include <layouts.hpp>
#include <type_traits>

namespace {

template <class View>
answer::MatrixShape shape_of(const View& view) {
  return {std::is_same_v<typename View::memory_space, dojo::Memory>, view.extent(0), view.extent(1),
          view.stride(0), view.stride(1)};
}

}  // namespace

answer::MatrixShape answer::make_c_matrix(int rows, int columns) {
  return shape_of(::make_c_matrix<dojo::Exec>(rows, columns));
}

answer::MatrixShape answer::make_fortran_matrix(int rows, int columns) {
  return shape_of(::make_fortran_matrix<dojo::Exec>(rows, columns));
}

std::size_t answer::offset_of(Matrix<Kokkos::LayoutRight> matrix, int i, int j) {
  return ::offset_of(matrix, i, j);
}

std::size_t answer::offset_of(Matrix<Kokkos::LayoutLeft> matrix, int i, int j) {
  return ::offset_of(matrix, i, j);
}

std::size_t answer::offset_of(Matrix<Kokkos::LayoutStride> matrix, int i, int j) {
  return ::offset_of(matrix, i, j);
}
