#include <cstddef>
#include <dojo/checks.hpp>
#include <string>

#include "adapter.hpp"

using namespace dojo::check;

namespace {

constexpr int matrix_rows = 7;
constexpr int matrix_columns = 11;

/// A rectangle of the matrix, and the rank of the View that should show it.
struct Part {
  std::size_t rank, top, left, rows, columns;
};

std::string pair_text(std::size_t first, std::size_t second) {
  return "(" + std::to_string(first) + ", " + std::to_string(second) + ")";
}

template <class Matrix>
std::string element_at(const Matrix& matrix, const double* address) {
  for (std::size_t i = 0; i < matrix.extent(0); ++i) {
    for (std::size_t j = 0; j < matrix.extent(1); ++j) {
      if (address == matrix.data() + i * matrix.stride(0) + j * matrix.stride(1)) {
        return "matrix" + pair_text(i, j);
      }
    }
  }
  return "outside the matrix's memory";
}

template <class Matrix>
Result shows_part(const std::string& call, const answer::Slice& slice, const Matrix& matrix,
                  Part part) {
  if (slice.rank != part.rank) {
    return testing::AssertionFailure()
           << call << " has rank " << slice.rank << ", and should have rank " << part.rank
           << ". A single index drops a dimension; ALL or a pair keeps it.";
  }
  if (!slice.writable_in_given_memory) {
    return testing::AssertionFailure()
           << call << " should keep the matrix's element type and memory space.";
  }
  if (part.rank == 1 && slice.extents[0] != part.rows * part.columns) {
    return testing::AssertionFailure()
           << call << " has " << slice.extents[0] << " elements, and should have "
           << part.rows * part.columns << ".";
  }
  if (part.rank == 2 && (slice.extents[0] != part.rows || slice.extents[1] != part.columns)) {
    return testing::AssertionFailure()
           << call << " has the extents " << pair_text(slice.extents[0], slice.extents[1])
           << ", and should have " << pair_text(part.rows, part.columns)
           << ". A pair is a begin and an end, and the end is left out.";
  }
  for (std::size_t k = 0; k < part.rows * part.columns; ++k) {
    const std::size_t i = k / part.columns;
    const std::size_t j = k % part.columns;
    const std::size_t offset =
        part.rank == 1 ? k * slice.strides[0] : i * slice.strides[0] + j * slice.strides[1];
    const std::string actual = element_at(matrix, slice.first + offset);
    const std::string expected = "matrix" + pair_text(part.top + i, part.left + j);
    if (actual == expected) continue;
    return testing::AssertionFailure()
           << "Element " << (part.rank == 1 ? std::to_string(k) : pair_text(i, j)) << " of " << call
           << " is " << actual << ", and should be " << expected << ".";
  }
  return testing::AssertionSuccess();
}

/// Calls @p check with the answer's functions and a matrix, for each layout.
template <class Check>
void under_both_layouts(const Check& check) {
  const auto under = [&]<class Layout>(Layout /*layout*/, const char* remark) {
    SCOPED_TRACE(remark);
    using Answer = answer::Slices<Layout>;
    check(Answer{},
          filled<typename Answer::Matrix>("matrix", random_doubles(matrix_rows * matrix_columns),
                                          matrix_rows, matrix_columns));
  };
  under(Kokkos::LayoutRight{}, "a 7 by 11 matrix in LayoutRight");
  if (!testing::Test::HasFailure()) under(Kokkos::LayoutLeft{}, "a 7 by 11 matrix in LayoutLeft");
}

}  // namespace

TEST(Slices, takes_a_row) {
  under_both_layouts([](auto slices, const auto& matrix) {
    for (const int i : {random_int(1, matrix_rows - 2), 0, matrix_rows - 1}) {
      DOJO_ASSERT(shows_part("row_of(matrix, " + std::to_string(i) + ")", slices.row_of(matrix, i),
                             matrix, Part{1, std::size_t(i), 0, 1, matrix_columns}));
    }
  });
}

TEST(Slices, takes_a_column) {
  under_both_layouts([](auto slices, const auto& matrix) {
    // The first index is also a valid row, so swapped arguments get a message and not an abort.
    for (const int j : {random_int(1, matrix_rows - 1), 0, matrix_columns - 1}) {
      DOJO_ASSERT(shows_part("column_of(matrix, " + std::to_string(j) + ")",
                             slices.column_of(matrix, j), matrix,
                             Part{1, 0, std::size_t(j), matrix_rows, 1}));
    }
  });
}

TEST(Slices, takes_a_block) {
  under_both_layouts([](auto slices, const auto& matrix) {
    // In the first block a length mistaken for an end is still a valid range, so Kokkos goes on.
    const Part inner{2, 1, std::size_t(random_int(2, 3)), 4, std::size_t(random_int(5, 6))};
    for (const Part& part :
         {inner, Part{2, 0, 0, matrix_rows, matrix_columns}, Part{2, 6, 9, 1, 2}}) {
      const std::string call = "the block at " + pair_text(part.top, part.left);
      DOJO_ASSERT(shows_part(call,
                             slices.block_of(matrix, part.top, part.left, part.rows, part.columns),
                             matrix, part));
    }
  });
}
