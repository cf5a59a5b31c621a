#include <dojo/backend.hpp>
#include <vector>

namespace answer {

using RowMajor = Kokkos::View<double**, Kokkos::LayoutRight, dojo::Exec>;

std::vector<double> column_transfer(RowMajor matrix, int j)
    DOJO_ADAPTER({ return ::column_transfer<dojo::Exec>(matrix, j); });

}  // namespace answer

#include <cstddef>
#include <dojo/checks.hpp>
#include <stdexcept>
#include <string>
#include <vector>

using namespace dojo::check;

namespace {

/// Calls the answer, and puts Kokkos's refusal of a copy with gaps in the lesson's words.
Result fetch_column(const answer::RowMajor& matrix, int j, std::vector<double>& column) {
  try {
    column = answer::column_transfer(matrix, j);
  } catch (const std::runtime_error& error) {
    if (std::string(error.what()).find("no available copy mechanism") == std::string::npos) throw;
    return testing::AssertionFailure()
           << "Kokkos refused the copy: \"no available copy mechanism\". Between host and device "
              "it moves only Views without gaps, and this column has them. Pack it into a new View "
              "on the device first.";
  }
  return testing::AssertionSuccess();
}

}  // namespace

TEST(ColumnTransfer, returns_the_column) {
  for (const std::size_t rows : sizes) {
    const int columns = random_int(3, 6);
    const auto numbers = fine_doubles(rows * columns);
    const auto matrix = filled<answer::RowMajor>("matrix", numbers, rows, columns);
    for (const int j : {1, 0, columns - 1}) {
      SCOPED_TRACE("column " + std::to_string(j) + " of a " + std::to_string(rows) + " by " +
                   std::to_string(columns) + " matrix");
      std::vector<double> expected(rows);
      for (std::size_t i = 0; i < rows; ++i) expected[i] = numbers[i * columns + j];
      std::vector<double> result;
      DOJO_ASSERT(fetch_column(matrix, j, result));
      DOJO_ASSERT(same_values("result", result, expected));
    }
  }
}

TEST(ColumnTransfer, moves_only_the_column) {
  constexpr std::size_t rows = 23;
  const auto matrix = filled<answer::RowMajor>("matrix", fine_doubles(rows * 9), rows, 9);
  std::vector<double> result;
  Result fetched = testing::AssertionSuccess();
  const Events events = record([&] { fetched = fetch_column(matrix, 4, result); });
  DOJO_ASSERT(fetched);
  DOJO_ASSERT(transferred_at_most(events, 0, 1));
  for (const Copy& copy : events.copies) {
    DOJO_ASSERT(copy.direction != Copy::Direction::to_host || copy.bytes <= rows * sizeof(double))
        << copy.bytes / sizeof(double) << " numbers crossed to the host, and the column has only "
        << rows << ". Pick it out on the device.";
  }
}
