#include <cstddef>
#include <dojo/backend.hpp>
#include <type_traits>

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

template <class View>
MatrixShape shape_of(const View& view) {
  return {std::is_same_v<typename View::memory_space, dojo::Memory>, view.extent(0), view.extent(1),
          view.stride(0), view.stride(1)};
}

MatrixShape make_c_matrix(int rows, int columns)
    DOJO_ADAPTER({ return shape_of(::make_c_matrix<dojo::Exec>(rows, columns)); });
MatrixShape make_fortran_matrix(int rows, int columns)
    DOJO_ADAPTER({ return shape_of(::make_fortran_matrix<dojo::Exec>(rows, columns)); });

std::size_t offset_of(Matrix<Kokkos::LayoutRight> matrix, int i, int j)
    DOJO_ADAPTER({ return ::offset_of(matrix, i, j); });
std::size_t offset_of(Matrix<Kokkos::LayoutLeft> matrix, int i, int j)
    DOJO_ADAPTER({ return ::offset_of(matrix, i, j); });
std::size_t offset_of(Matrix<Kokkos::LayoutStride> matrix, int i, int j)
    DOJO_ADAPTER({ return ::offset_of(matrix, i, j); });

}  // namespace answer

#include <dojo/checks.hpp>

using namespace dojo::check;

namespace {

Result has_shape(const char* name, const answer::MatrixShape& shape, std::size_t rows,
                 std::size_t columns) {
  if (!shape.in_given_memory) {
    return testing::AssertionFailure()
           << name << "'s View is not in the memory of " << dojo::backend_name
           << ". Name ExecSpace in its type, after the layout.";
  }
  if (shape.rows == rows && shape.columns == columns) return testing::AssertionSuccess();
  return testing::AssertionFailure()
         << name << "'s View is " << shape.rows << " by " << shape.columns << ", and should be "
         << rows << " by " << columns << ". A layout does not change the indices.";
}

template <class Layout>
Result finds_every_element(const char* layout_name, const Layout& layout, int step_down,
                           int step_across) {
  const answer::Matrix<Layout> matrix(Kokkos::view_alloc(Kokkos::WithoutInitializing, "matrix"),
                                      layout);
  for (int i = 0; i < matrix.extent_int(0); ++i) {
    for (int j = 0; j < matrix.extent_int(1); ++j) {
      const std::size_t offset = answer::offset_of(matrix, i, j);
      const std::size_t expected = i * step_down + j * step_across;
      if (offset == expected) continue;
      return testing::AssertionFailure()
             << "offset_of(matrix, " << i << ", " << j << ") is " << offset << ", and should be "
             << expected << ". The matrix is " << matrix.extent(0) << " by " << matrix.extent(1)
             << ", in " << layout_name << ".";
    }
  }
  return testing::AssertionSuccess();
}

}  // namespace

TEST(Layouts, c_matrix_keeps_rows_together) {
  const int rows = random_int(2, 5);
  const int columns = random_int(6, 9);
  const answer::MatrixShape shape = answer::make_c_matrix(rows, columns);
  DOJO_ASSERT(has_shape("make_c_matrix", shape, rows, columns));
  DOJO_EXPECT(shape.step_across == 1)
      << "In make_c_matrix's View, (i, j) and (i, j + 1) lie " << shape.step_across
      << " elements apart, and should be neighbours.";
}

TEST(Layouts, fortran_matrix_keeps_columns_together) {
  const int rows = random_int(2, 5);
  const int columns = random_int(6, 9);
  const answer::MatrixShape shape = answer::make_fortran_matrix(rows, columns);
  DOJO_ASSERT(has_shape("make_fortran_matrix", shape, rows, columns));
  DOJO_EXPECT(shape.step_down == 1)
      << "In make_fortran_matrix's View, (i, j) and (i + 1, j) lie " << shape.step_down
      << " elements apart, and should be neighbours.";
}

TEST(Layouts, finds_elements_under_any_layout) {
  const int rows = random_int(2, 5);
  const int columns = random_int(6, 9);
  DOJO_ASSERT(finds_every_element("LayoutRight", Kokkos::LayoutRight(rows, columns), columns, 1));
  DOJO_ASSERT(finds_every_element("LayoutLeft", Kokkos::LayoutLeft(rows, columns), 1, rows));
  const int across = random_int(2, 4);
  const int down = across * (columns + 1);
  DOJO_EXPECT(finds_every_element("LayoutStride, with gaps",
                                  Kokkos::LayoutStride(rows, down, columns, across), down, across));
}
