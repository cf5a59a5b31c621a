/// @file
/// Make a small class and its helpers callable from a kernel.
#pragma once
#include <Kokkos_Core.hpp>
// STUB: #include <algorithm>

// STUB: // TODO: this gives the right numbers on a CPU. Make it build for a GPU (about 5 changes).
// STUB:
/// A velocity in the plane.
struct Velocity {
  // STUB:   Velocity(double east, double north) : x(east), y(north) {}
  // STUB:   [[nodiscard]] double speed() const { return Kokkos::sqrt(x * x + y * y); }
  // BEGIN SOLUTION
  KOKKOS_FUNCTION Velocity(double east, double north) : x(east), y(north) {}
  [[nodiscard]] KOKKOS_FUNCTION double speed() const { return Kokkos::sqrt(x * x + y * y); }
  // END SOLUTION
  double x, y;
};

/// @p velocity, scaled by @p factor.
// STUB: inline Velocity operator*(double factor, Velocity velocity) {
// BEGIN SOLUTION
KOKKOS_INLINE_FUNCTION Velocity operator*(double factor, Velocity velocity) {
  // END SOLUTION
  return {factor * velocity.x, factor * velocity.y};
}

/// @p velocity, slowed down to @p limit if it is faster.
// STUB: inline Velocity limited(Velocity velocity, double limit) {
// STUB:   return limit / std::max(velocity.speed(), limit) * velocity;
// BEGIN SOLUTION
KOKKOS_INLINE_FUNCTION Velocity limited(Velocity velocity, double limit) {
  return limit / Kokkos::max(velocity.speed(), limit) * velocity;
  // END SOLUTION
}

/// Slows each particle (x(i), y(i)) down to @p limit, which is above 0, with a kernel on ExecSpace.
template <class ExecSpace>
void limit_speeds(Kokkos::View<double*, ExecSpace> x, Kokkos::View<double*, ExecSpace> y,
                  double limit) {
  Kokkos::parallel_for(
      "limit_speeds", Kokkos::RangePolicy<ExecSpace>(0, x.size()), KOKKOS_LAMBDA(const int i) {
        const Velocity slowed = limited(Velocity(x(i), y(i)), limit);
        x(i) = slowed.x;
        y(i) = slowed.y;
      });
}
