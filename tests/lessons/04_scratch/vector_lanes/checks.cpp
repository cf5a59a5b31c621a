#include <dojo/backend.hpp>

namespace answer {

void vector_lanes(Kokkos::View<const double***, dojo::Exec> a,
                  Kokkos::View<const double**, dojo::Exec> x, Kokkos::View<double**, dojo::Exec> y)
    DOJO_ADAPTER({ ::vector_lanes<dojo::Exec>(a, x, y); });

}  // namespace answer

#include <cstddef>
#include <dojo/checks.hpp>
#include <string>

#include "../shared.hpp"

using namespace dojo::check;

namespace {

void expect_products(std::size_t batch, std::size_t rows, std::size_t columns) {
  SCOPED_TRACE(std::to_string(batch) + " matrices of " + std::to_string(rows) + " by " +
               std::to_string(columns));
  const auto a = fine_doubles(batch * rows * columns);
  const auto x = random_doubles(batch * columns);
  const auto before = random_doubles(batch * rows);
  auto expected = before;
  const auto y = filled<DeviceView<double**>>("y", expected, batch, rows);
  for (std::size_t row = 0; row < batch * rows; ++row) {
    for (std::size_t j = 0; j < columns; ++j) {
      expected[row] += a[(row * columns) + j] * x[(row / rows * columns) + j];
    }
  }
  answer::vector_lanes(filled<DeviceView<double***>>("a", a, batch, rows, columns),
                       filled<DeviceView<double**>>("x", x, batch, columns), y);
  const auto after = values_of(y);
  const bool skips_rows = after.size() > 1 && after[0] == expected[0] && after[1] == before[1];
  DOJO_ASSERT(same_values("y", y, expected))
      << (skips_rows ? "Row 0 is right, and row 1 was left as it was. Each thread has rows of its "
                       "own, so it adds its sums once per thread (PerThread), not once per team."
                     : "");
}

}  // namespace

TEST(VectorLanes, adds_each_product) {
  expect_products(3, 5, 19);
  expect_products(2, 67, 3);
  expect_products(0, 2, 3);
}

TEST(VectorLanes, uses_all_three_levels) {
  const auto a = filled<DeviceView<double***>>("a", random_doubles(33), 1, 3, 11);
  const auto x = filled<DeviceView<double**>>("x", random_doubles(11), 1, 11);
  const auto y = filled<DeviceView<double**>>("y", random_doubles(3), 1, 3);
  const Events events = record([&] { answer::vector_lanes(a, x, y); });
  DOJO_ASSERT(worked_in_teams(events));
#if DOJO_SIMULATED
  DOJO_EXPECT(events.counters.thread_ranges > 0)
      << "The threads of a team do not share the rows. Loop over a Kokkos::TeamThreadRange.";
  DOJO_EXPECT(events.counters.vector_ranges > 0)
      << "The lanes of a thread do not share the columns. Reduce over a Kokkos::ThreadVectorRange.";
  DOJO_EXPECT(events.counters.longest_vector > 1)
      << "Each thread has only one lane. The vector length is the third argument of the "
         "TeamPolicy.";
#endif
}
