#include <dojo/backend.hpp>

namespace answer {

void reverse_tile(Kokkos::View<double*, dojo::Exec> values, int tile_size)
    DOJO_ADAPTER({ ::reverse_tile<dojo::Exec>(values, tile_size); });

}  // namespace answer

#include <algorithm>
#include <dojo/checks.hpp>
#include <string>

#include "../shared.hpp"

using namespace dojo::check;

namespace {

void expect_reversed_tiles(int n, int tile_size) {
  SCOPED_TRACE(std::to_string(n) + " values in tiles of " + std::to_string(tile_size));
  auto expected = fine_doubles(n);
  const auto values = on_device("values", expected);
  for (int first = 0; first < n; first += tile_size) {
    std::reverse(expected.begin() + first, expected.begin() + std::min(first + tile_size, n));
  }
  answer::reverse_tile(values, tile_size);
  DOJO_ASSERT(same_values("values", values, expected));
}

}  // namespace

TEST(ReverseTile, reverses_whole_tiles) {
  expect_reversed_tiles(12, 4);
  expect_reversed_tiles(602, 301);
  expect_reversed_tiles(3, 1);
  expect_reversed_tiles(0, 8);
}

TEST(ReverseTile, reverses_a_shorter_last_tile) {
  expect_reversed_tiles(7, 4);
  expect_reversed_tiles(301, 64);
  expect_reversed_tiles(5, 1000);
}

TEST(ReverseTile, goes_through_scratch) {
  const auto values = on_device("values", fine_doubles(100));
  const Events events = record([&] { answer::reverse_tile(values, 50); });
  DOJO_ASSERT(worked_in_teams(events));
  DOJO_EXPECT(staged_in_scratch(events, values.size()));
}
