#include <cmath>
#include <dojo/checks.hpp>

using namespace dojo::check;

TEST(Inputs, depend_on_the_seed_and_the_check_alone) {
  const auto draw = [](std::uint64_t seed, const char* name) {
    restart_inputs(seed, name);
    return random_doubles(20);
  };
  EXPECT_EQ(draw(5, "A.a"), draw(5, "A.a"));
  EXPECT_NE(draw(5, "A.a"), draw(6, "A.a"));
  EXPECT_NE(draw(5, "A.a"), draw(5, "A.b"));
}

TEST(Inputs, are_exact_and_never_neutral) {
  for (const double value : random_doubles(5000)) {
    ASSERT_EQ(value * 8, std::round(value * 8));
    ASSERT_TRUE(value != 0 && std::abs(value) != 1 && std::abs(value) <= 100) << value;
  }
}

TEST(Views, list_values_in_index_order_under_any_layout) {
  const auto left = filled<DeviceView<int**, Kokkos::LayoutLeft>>("left", {1, 2, 3, 4, 5, 6}, 2, 3);
  EXPECT_EQ(values_of(left), (std::vector{1, 2, 3, 4, 5, 6}));
  EXPECT_EQ(values_of(DeviceView<int*>(left.data(), 6)), (std::vector{1, 4, 2, 5, 3, 6}));
}

TEST(Views, filling_a_slice_keeps_its_neighbours) {
  const auto left = filled<DeviceView<int**, Kokkos::LayoutLeft>>("left", {1, 2, 3, 4, 5, 6}, 2, 3);
  fill(Kokkos::subview(left, 0, Kokkos::ALL), {7, 8, 9});
  EXPECT_EQ(values_of(left), (std::vector{7, 8, 9, 4, 5, 6}));
  EXPECT_THROW(fill(left, {1}), std::invalid_argument);
}

TEST(Matchers, show_the_first_few_differences_by_index) {
  const auto left = filled<DeviceView<int**, Kokkos::LayoutLeft>>("left", {1, 2, 3, 4, 5, 6}, 2, 3);
  EXPECT_TRUE(same_values("m", left, {1, 2, 3, 4, 5, 6}));
  EXPECT_STREQ(same_values("m", left, {1, 2, 0, 0, 0, 0}).message(),
               "m is wrong in 4 of 6 elements:\n  m(0, 2) is 3, and should be 0\n"
               "  m(1, 0) is 4, and should be 0\n  m(1, 1) is 5, and should be 0\n");
  EXPECT_FALSE(same_values("m", left, {1, 2}));
  EXPECT_TRUE(has_extents("m", left, {2, 3}));
  EXPECT_FALSE(has_extents("m", left, {3, 2}));
}

TEST(Matchers, let_no_tolerance_excuse_a_nan) {
  EXPECT_TRUE(same_value("x", 1000.5, 1000, 1e-3));
  EXPECT_FALSE(same_value("x", 1002, 1000, 1e-3));
  EXPECT_FALSE(same_value("x", NAN, 1, 1e9));
  EXPECT_FALSE(same_value("x", 1, INFINITY, 1e-3));
  EXPECT_TRUE(same_value("x", NAN, NAN));
}
