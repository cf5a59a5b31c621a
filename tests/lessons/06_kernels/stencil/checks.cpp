#include <dojo/backend.hpp>

namespace answer {

void stencil(Kokkos::View<const double**, dojo::Exec> in, Kokkos::View<double**, dojo::Exec> out)
    DOJO_ADAPTER({ ::stencil<dojo::Exec>(in, out); });

}  // namespace answer

#include <cstddef>
#include <dojo/checks.hpp>
#include <string>

using namespace dojo::check;

namespace {

void expect_smoothed(std::size_t rows, std::size_t columns) {
  SCOPED_TRACE("a grid of " + std::to_string(rows) + " by " + std::to_string(columns));
  const auto in = fine_doubles(rows * columns);
  auto expected = fine_doubles(rows * columns);
  const auto out = filled<DeviceView<double**>>("out", expected, rows, columns);
  for (std::size_t i = 1; i + 1 < rows; ++i) {
    for (std::size_t j = 1; j + 1 < columns; ++j) {
      const std::size_t at = (i * columns) + j;
      expected[at] = (in[at] + in[at - columns] + in[at + columns] + in[at - 1] + in[at + 1]) / 5;
    }
  }
  answer::stencil(filled<DeviceView<double**>>("in", in, rows, columns), out);
  DOJO_ASSERT(same_values("out", out, expected, 1e-12));
}

}  // namespace

TEST(Stencil, smooths_the_interior_and_keeps_the_border) {
  expect_smoothed(4, 7);
  expect_smoothed(37, 19);
  expect_smoothed(3, 3);
}

TEST(Stencil, leaves_a_grid_with_no_interior) {
  expect_smoothed(2, 5);
  expect_smoothed(5, 1);
  expect_smoothed(1, 5);
  expect_smoothed(0, 0);
}

TEST(Stencil, runs_over_both_dimensions) {
  const auto in = filled<DeviceView<double**>>("in", fine_doubles(35), 5, 7);
  const auto out = filled<DeviceView<double**>>("out", fine_doubles(35), 5, 7);
  const Events events = record([&] { answer::stencil(in, out); });
  DOJO_ASSERT(computed_in_parallel(events));
#if DOJO_SIMULATED
  DOJO_EXPECT(events.counters.md_range_launches > 0)
      << "No kernel was launched with a Kokkos::MDRangePolicy, which gives each point an iteration "
         "of its own.";
#endif
}
