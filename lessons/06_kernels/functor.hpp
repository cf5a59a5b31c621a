/// @file
/// One functor that holds two kernels, chosen by tags.
#pragma once
#include <Kokkos_Core.hpp>

/// Names the kernel `velocity(i) += dt * (height(left) - 2 * height(i) + height(right))`.
struct Kick {};
/// Names the kernel `height(i) += dt * velocity(i)`.
struct Drift {};

/// A wave on a ring of points: the last point is the left neighbour of the first.
///
/// It is a functor for a RangePolicy with either tag, Kick or Drift.
template <class ExecSpace>
struct Wave {
  Kokkos::View<double*, ExecSpace> height;    ///< Of each point.
  Kokkos::View<double*, ExecSpace> velocity;  ///< Of each point.
  double dt;                                  ///< The time step.

  // TODO: write a call operator for each of the two tags (about 6 lines).
};

/// Takes one time step: runs the Kick of @p wave on every point, and then its Drift.
template <class ExecSpace>
void time_step(const Wave<ExecSpace>& wave) {
  [[maybe_unused]] const int n = wave.height.extent_int(0);
  // TODO: launch `wave` twice (2 lines).
}
