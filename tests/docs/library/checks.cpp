// The examples of the check library's names in docs/library.md.
#include <algorithm>
#include <dojo/checks.hpp>

using namespace dojo::check;

namespace answer {

void double_all(const DeviceView<double*>& x) {
  Kokkos::parallel_for(
      "double_all", Kokkos::RangePolicy<dojo::Exec>(0, x.size()),
      KOKKOS_LAMBDA(int i) { x(i) *= 2; });
}

void greet(int n) {
  Kokkos::parallel_for(
      "greet", Kokkos::RangePolicy<dojo::Exec>(0, n),
      KOKKOS_LAMBDA(int i) { Kokkos::printf("hello %d\n", i); });
  Kokkos::fence();
}

void through_scratch(const DeviceView<double*>& x) {
  using Policy = Kokkos::TeamPolicy<dojo::Exec>;
  using Tile = Kokkos::View<double*, dojo::Exec::scratch_memory_space, Kokkos::MemoryUnmanaged>;
  Kokkos::parallel_for(
      "through_scratch",
      Policy(x.size(), 1).set_scratch_size(0, Kokkos::PerTeam(Tile::shmem_size(1))),
      KOKKOS_LAMBDA(const Policy::member_type& team) {
        const Tile tile(team.team_scratch(0), 1);
        tile(0) = x(team.league_rank());
        x(team.league_rank()) = tile(0) + 1;
      });
}

}  // namespace answer

namespace {

TEST(Example, knows_its_backend) {
  const Kokkos::View<double*, dojo::Memory> device("device", 8);
  const Kokkos::View<double*, dojo::PinnedSpace> staging("staging", 8);
  const Kokkos::View<double*, dojo::SharedSpace> shared("shared", 8);
  Kokkos::deep_copy(dojo::Exec(), staging, device);
  dojo::Exec().fence();
  if (DOJO_SIMULATED) {
    DOJO_EXPECT(separate_memory) << dojo::backend_name << " has memory of its own.";
  }
}

TEST(Example, doubles_every_value) {
  for (const int n : sizes) {
    std::vector<double> values = random_doubles(n);
    const DeviceView<double*> x = on_device("x", values);
    answer::double_all(x);
    for (double& value : values) value *= 2;
    DOJO_ASSERT(same_values("x", x, values)) << "It had " << n << " elements.";
  }
}

TEST(Example, fills_a_matrix) {
  const int rows = random_int(2, 9);
  const auto table = filled<DeviceView<int**>>("table", random_ints(rows * 3, 0, 99), rows, 3);
  DOJO_EXPECT(has_extents("table", table, {static_cast<std::size_t>(rows), 3}));

  const double value = random_double();
  const DeviceView<double*> x("x", 1);
  fill(x, {value});
  const Result verdict = same_value("x(0)", values_of(x)[0], value);
  DOJO_EXPECT(verdict);
}

TEST(Example, works_on_the_device) {
  const auto x = on_device("x", fine_doubles(301));
  const Events events = record([&] { answer::through_scratch(x); });
  DOJO_EXPECT(ran_on_given_space(events));
  DOJO_EXPECT(computed_on_device(events));
  DOJO_EXPECT(computed_in_parallel(events));
  DOJO_EXPECT(transferred_at_most(events, 0, 0));
  DOJO_EXPECT(copied_nothing(events));
  DOJO_EXPECT(used_scratch(events));
}

TEST(Example, sees_each_event) {
  const Events events = record([] {
    const DeviceView<double*> x("x", 7);
    Kokkos::deep_copy(x, 1.0);
    answer::double_all(x);
    Kokkos::fence();
  });
  const Allocation& allocation = events.allocations.at(0);
  const Kernel& kernel = events.kernels.at(0);
  DOJO_EXPECT(allocation.label == "x" && events.count(Copy::Direction::fill) == 1);
  DOJO_EXPECT(kernel.instance == instance_id(dojo::Exec()));
  DOJO_EXPECT(std::ranges::any_of(events.fences, [&](const Fence& fence) {
    return fence.by_answer && fence.order > kernel.order;
  })) << "Wait for the kernel.";
}

TEST(Example, greets_twice) {
  const Printed printed = printed_by([] { answer::greet(2); });
  DOJO_EXPECT(same_lines_in_any_order(printed.on_return, {"hello 0", "hello 1"}));
}

}  // namespace
