#include <cstddef>
#include <dojo/backend.hpp>

namespace answer {

int scratch_level(std::size_t bytes) DOJO_ADAPTER({ return ::scratch_level<dojo::Exec>(bytes); });
void rotate_rows(Kokkos::View<double**, dojo::Exec> matrix, int shift)
    DOJO_ADAPTER({ ::rotate_rows<dojo::Exec>(matrix, shift); });

}  // namespace answer

#include <algorithm>
#include <cstddef>
#include <dojo/checks.hpp>
#include <string>

#include "../shared.hpp"

using namespace dojo::check;

namespace {

int level_0_limit() { return Kokkos::TeamPolicy<dojo::Exec>::scratch_size_max(0); }

void expect_rotated_at_level([[maybe_unused]] int level, int rows, int width) {
  const int shift = random_int(1, (width - 1) / 2);
  SCOPED_TRACE(std::to_string(rows) + " rows of " + std::to_string(width) + ", shift " +
               std::to_string(shift));
  auto expected = fine_doubles(static_cast<std::size_t>(rows) * width);
  const auto matrix = filled<DeviceView<double**>>("matrix", expected, rows, width);
  for (auto row = expected.begin(); row != expected.end(); row += width) {
    std::rotate(row, row + shift, row + width);
  }
  const Events events = record([&] { answer::rotate_rows(matrix, shift); });
  DOJO_ASSERT(same_values("matrix", matrix, expected));
  DOJO_ASSERT(worked_in_teams(events));
  DOJO_ASSERT(staged_in_scratch(events, expected.size()));
#if DOJO_SIMULATED
  DOJO_EXPECT(events.counters.scratch_bytes[level] >= width * sizeof(double))
      << "A row of this width belongs in level " << level
      << ", and no room for it was asked for there.";
#endif
}

}  // namespace

TEST(ScratchLevels, chooses_by_the_limit_of_the_backend) {
  const int limit = level_0_limit();
  for (const int bytes : {0, 1000, limit, limit + 1, 1 << 20}) {
    const int level = answer::scratch_level(bytes);
    DOJO_ASSERT(level == (bytes <= limit ? 0 : 1))
        << "scratch_level(" << bytes << ") returned " << level << ". On " << dojo::backend_name
        << ", level 0 holds up to " << limit << " bytes.";
  }
}

TEST(ScratchLevels, rotates_short_rows_in_level_0) {
  expect_rotated_at_level(0, 5, 7);
  expect_rotated_at_level(0, 2, 301);
}

TEST(ScratchLevels, rotates_long_rows_in_level_1) {
  // The elements alone would just fit level 0. With the room for their alignment they do not.
  expect_rotated_at_level(1, 2, level_0_limit() / static_cast<int>(sizeof(double)));
}
