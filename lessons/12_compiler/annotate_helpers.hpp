/// @file
/// Make a small class and its helpers callable from a kernel.
#pragma once
#include <Kokkos_Core.hpp>
#include <algorithm>

// TODO: this gives the right numbers on a CPU. Make it build for a GPU (about 5 changes).

/// A velocity in the plane.
struct Velocity {
  Velocity(double east, double north) : x(east), y(north) {}
  [[nodiscard]] double speed() const { return Kokkos::sqrt(x * x + y * y); }
  double x, y;
};

/// @p velocity, scaled by @p factor.
inline Velocity operator*(double factor, Velocity velocity) {
  return {factor * velocity.x, factor * velocity.y};
}

/// @p velocity, slowed down to @p limit if it is faster.
inline Velocity limited(Velocity velocity, double limit) {
  return limit / std::max(velocity.speed(), limit) * velocity;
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
