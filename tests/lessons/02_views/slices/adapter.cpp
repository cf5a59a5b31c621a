#include "adapter.hpp"

#include <slices.hpp>
#include <type_traits>

namespace answer {
namespace {

template <class View>
Slice describe_slice(const View& view) {
  constexpr bool writable = !std::is_const_v<typename View::value_type> &&
                            std::is_same_v<typename View::memory_space, dojo::Memory>;
  Slice slice{View::rank(), writable, view.data(), {1, 1}, {0, 0}};
  if constexpr (View::rank() == 1 || View::rank() == 2) {
    for (std::size_t axis = 0; axis < View::rank(); ++axis) {
      slice.extents[axis] = view.extent(axis);
      slice.strides[axis] = view.stride(axis);
    }
  }
  return slice;
}

}  // namespace

template <class Layout>
Slice Slices<Layout>::row_of(Matrix matrix, int i) {
  return describe_slice(::row_of(matrix, i));
}

template <class Layout>
Slice Slices<Layout>::column_of(Matrix matrix, int j) {
  return describe_slice(::column_of(matrix, j));
}

template <class Layout>
Slice Slices<Layout>::block_of(Matrix matrix, int top, int left, int rows, int columns) {
  return describe_slice(::block_of(matrix, top, left, rows, columns));
}

template struct Slices<Kokkos::LayoutLeft>;
template struct Slices<Kokkos::LayoutRight>;

}  // namespace answer
