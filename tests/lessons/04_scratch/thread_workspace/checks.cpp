#include <dojo/backend.hpp>

namespace answer {

void thread_workspace(Kokkos::View<const double**, dojo::Exec> samples,
                      Kokkos::View<int*, dojo::Exec> median_column)
    DOJO_ADAPTER({ ::thread_workspace<dojo::Exec>(samples, median_column); });

}  // namespace answer

#include <dojo/checks.hpp>
#include <string>
#include <utility>
#include <vector>

#include "../shared.hpp"

using namespace dojo::check;

namespace {

struct MedianCase {
  DeviceView<double**> samples;
  std::vector<int> median_columns;
};

/// Shuffles the ranks 0 to width - 1 over each row, so the median's column is known with no sort.
MedianCase median_case(int rows, int width) {
  std::vector<double> elements;
  std::vector<int> median_columns;
  std::vector<int> ranks(width);
  for (int row = 0; row < rows; ++row) {
    for (int j = 0; j < width; ++j) {
      ranks[j] = j;
      std::swap(ranks[j], ranks[random_int(0, j)]);
    }
    const double smallest = random_double();
    for (int j = 0; j < width; ++j) {
      // Steps below 1 tell keys of type double from keys of type int.
      elements.push_back(smallest + (0.125 * ranks[j]));
      if (ranks[j] == width / 2) median_columns.push_back(j);
    }
  }
  return {filled<DeviceView<double**>>("samples", elements, rows, width), median_columns};
}

}  // namespace

TEST(ThreadWorkspace, finds_the_column_of_each_median) {
  // With 67 of the widest rows, a thread of SimGpu's 64 gets a second row and has no room to spare.
  for (const auto& [rows, width] : {std::pair{7, 5}, {67, 15}, {211, 3}, {3, 1}, {0, 3}}) {
    SCOPED_TRACE(std::to_string(rows) + " rows of " + std::to_string(width));
    const MedianCase given = median_case(rows, width);
    const auto median_column = on_device("median_column", std::vector<int>(rows, -1));
    answer::thread_workspace(given.samples, median_column);
    DOJO_ASSERT(same_values("median_column", median_column, given.median_columns));
  }
}

TEST(ThreadWorkspace, sorts_in_scratch) {
  const MedianCase given = median_case(11, 7);
  const auto median_column = on_device("median_column", std::vector<int>(11, -1));
  const Events events = record([&] { answer::thread_workspace(given.samples, median_column); });
  DOJO_ASSERT(worked_in_teams(events));
  DOJO_EXPECT(staged_in_scratch(events, 2 * given.samples.size()));
}
