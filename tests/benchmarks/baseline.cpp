// The yardstick for the time from a save to its verdict: one small kernel and one test, which the
// benchmark compiles the ordinary way, optimised and with no precompiled header.
#include <gtest/gtest.h>

#include <Kokkos_Core.hpp>

using Space = Kokkos::DefaultHostExecutionSpace;
using Vector = Kokkos::View<double*, Space>;

double sum_of_squares(const Vector& x) {
  const auto mirror = Kokkos::create_mirror_view(x);
  Kokkos::deep_copy(x, mirror);
  double result = 0;
  Kokkos::parallel_reduce(
      "sum_of_squares", Kokkos::RangePolicy<Space>(0, x.extent(0)),
      KOKKOS_LAMBDA(int i, double& partial) { partial += x(i) * x(i); }, result);
  return result;
}

TEST(Yardstick, AddsSquares) {
  const Vector x("x", 5);
  Kokkos::deep_copy(x, 2.0);
  EXPECT_EQ(sum_of_squares(x), 20);
}
