#include <dojo/checks.hpp>

#include "samples.hpp"

using namespace dojo::check;

TEST(Recorder, sees_a_kernel_and_adds_no_fence_to_it) {
  const auto values = on_device<double>("values", {1, 2, 3});
  const Events events = record([&] { samples::double_in_kernel(values); });
  ASSERT_EQ(events.kernels.size(), 1U);
  EXPECT_EQ(events.kernels[0].label, "double");
  EXPECT_EQ(events.kernels[0].instance, instance_id(dojo::Exec{}));
  EXPECT_TRUE(events.fences.empty());
  EXPECT_EQ(events.left_work_pending, DOJO_SIMULATED == 1);
  EXPECT_TRUE(computed_on_device(events));
  EXPECT_TRUE(copied_nothing(events));
  EXPECT_EQ(static_cast<bool>(used_scratch(events)), DOJO_SIMULATED == 0);
}

TEST(Recorder, fails_a_host_loop_that_gets_the_right_numbers) {
  const auto values = on_device("values", std::vector<double>(9, 2));
  const Events events = record([&] { samples::double_in_host_loop(values); });
  EXPECT_TRUE(same_values("values", values, std::vector<double>(9, 4)));
  EXPECT_FALSE(ran_on_given_space(events));
  EXPECT_TRUE(transferred_at_most(events, 1, 1));
  EXPECT_EQ(static_cast<bool>(transferred_at_most(events, 1, 0)), !separate_memory);
  EXPECT_EQ(static_cast<bool>(copied_nothing(events)), !separate_memory);
  for (const Fence& fence : events.fences) EXPECT_FALSE(fence.by_answer) << fence.label;
}

TEST(Recorder, fails_a_kernel_on_another_space) {
  const Events events = record(samples::idle_kernel_on_default_host_space);
  EXPECT_EQ(static_cast<bool>(ran_on_given_space(events)),
            (std::is_same_v<dojo::Exec, Kokkos::DefaultHostExecutionSpace>));
}

TEST(Recorder, tells_zeroed_allocations_from_raw_ones) {
  const Events events = record([] {
    const samples::Vector zeroed("zeroed", 4);
    const samples::Vector raw(Kokkos::view_alloc(Kokkos::WithoutInitializing, "raw"), 4);
  });
  ASSERT_EQ(events.allocations.size(), 2U);
  EXPECT_TRUE(events.allocations[0].initialised);
  EXPECT_FALSE(events.allocations[1].initialised);
  EXPECT_EQ(events.allocations[1].space, dojo::Memory::name());
  EXPECT_TRUE(events.kernels.empty());
}

TEST(Recorder, takes_no_fill_for_a_transfer) {
  const samples::Vector values("values", 9);
  const Events events = record([&] {
    Kokkos::deep_copy(values, 0.0);
    Kokkos::deep_copy(dojo::Exec{}, values, 0.0);
  });
  EXPECT_EQ(events.count(Copy::Direction::fill), 2);
}

TEST(Recorder, tells_global_fences_from_those_of_an_instance) {
  const Events events = record([] {
    dojo::Exec{}.fence();
    Kokkos::fence();
  });
  ASSERT_EQ(events.fences.size(), 2U);
  EXPECT_TRUE(events.fences[0].by_answer && !events.fences[0].global);
  EXPECT_TRUE(events.fences[1].by_answer && events.fences[1].global);
}

TEST(Recorder, names_an_instance_alike_in_kernels_and_fences) {
  const dojo::Exec exec = Kokkos::Experimental::partition_space(dojo::Exec(), 1)[0];
  const Events events = record([&] {
    samples::idle_kernel_on(exec);
    exec.fence();
  });
  ASSERT_TRUE(ran_on_given_space(events));
  EXPECT_EQ(events.kernels[0].instance, instance_id(exec));
  EXPECT_EQ(events.fences.back().instance, instance_id(exec));
}

TEST(Printed, holds_what_a_kernel_prints) {
  const Printed printed = printed_by([] { samples::print_indices(2); });
  EXPECT_TRUE(same_lines_in_any_order(printed.lines, {"index 1", "index 0"}));
  EXPECT_FALSE(same_lines_in_any_order(printed.lines, {"index 0", "index 0", "index 1"}));
  if (DOJO_SIMULATED == 1) {
    EXPECT_TRUE(printed.on_return.empty());
  }
}
