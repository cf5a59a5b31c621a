#include <dojo/backend.hpp>

namespace answer {

void scatter_add(Kokkos::View<const int*, dojo::Exec> from, Kokkos::View<const int*, dojo::Exec> to,
                 Kokkos::View<const double*, dojo::Exec> amounts,
                 Kokkos::View<double*, dojo::Exec> levels)
    DOJO_ADAPTER({ ::scatter_add<dojo::Exec>(from, to, amounts, levels); });

}  // namespace answer

#include <algorithm>
#include <dojo/checks.hpp>

using namespace dojo::check;

namespace {

constexpr int tank_count = 23;

struct Outcome {
  Result levels_are_right;
  Events events;
};

Outcome move_water(int pipes, std::vector<double> expected) {
  const auto from = random_ints(pipes, 0, tank_count - 1);
  const auto to = random_ints(pipes, 0, tank_count - 1);
  const auto amounts = fine_doubles(pipes);
  const auto levels = on_device("levels", expected);
  for (int p = 0; p < pipes; ++p) {
    expected[from[p]] -= amounts[p];
    expected[to[p]] += amounts[p];
  }

  const auto device_from = on_device("from", from);
  const auto device_to = on_device("to", to);
  const auto device_amounts = on_device("amounts", amounts);
  const Events events =
      record([&] { answer::scatter_add(device_from, device_to, device_amounts, levels); });
  return {same_values("levels", levels, expected), events};
}

}  // namespace

TEST(ScatterAdd, moves_every_amount) {
  for (const int pipes : sizes) {
    SCOPED_TRACE(std::to_string(pipes) + " pipes, and tanks that start empty");
    DOJO_ASSERT(move_water(pipes, std::vector<double>(tank_count)).levels_are_right);
  }
}

TEST(ScatterAdd, keeps_what_was_in_the_tanks) {
  SCOPED_TRACE("tanks that do not start empty");
  DOJO_EXPECT(move_water(97, fine_doubles(tank_count)).levels_are_right);
}

TEST(ScatterAdd, runs_on_the_device) {
  DOJO_EXPECT(computed_in_parallel(move_water(97, fine_doubles(tank_count)).events));
}

TEST(ScatterAdd, gives_each_cpu_thread_a_copy) {
  if (separate_memory || dojo::Exec().concurrency() == 1) GTEST_SKIP();
  const auto allocations = move_water(97, fine_doubles(tank_count)).events.allocations;
  DOJO_EXPECT(std::any_of(allocations.begin(), allocations.end(),
                          [](const Allocation& made) {
                            return made.bytes >=
                                   sizeof(double) * tank_count * dojo::Exec().concurrency();
                          }))
      << "The threads were given no copies of the levels to add into. A ScatterView makes them on "
         "this backend; atomics alone make the threads queue for each tank.";
}
