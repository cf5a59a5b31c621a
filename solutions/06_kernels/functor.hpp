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

  // STUB:   // TODO: write a call operator for each of the two tags (about 6 lines).
  // BEGIN SOLUTION
  /// Reads heights and writes only a velocity, so no iteration disturbs another.
  KOKKOS_FUNCTION void operator()(Kick /*tag*/, int i) const {
    const int n = height.extent_int(0);
    velocity(i) += dt * (height((i + n - 1) % n) - 2 * height(i) + height((i + 1) % n));
  }

  /// Is const, like every kernel: that protects the handle `height`, and not its elements.
  KOKKOS_FUNCTION void operator()(Drift /*tag*/, int i) const { height(i) += dt * velocity(i); }
  // END SOLUTION
};

/// Takes one time step: runs the Kick of @p wave on every point, and then its Drift.
template <class ExecSpace>
void time_step(const Wave<ExecSpace>& wave) {
  /*maybe_unused*/ const int n = wave.height.extent_int(0);
  // STUB:   // TODO: launch `wave` twice (2 lines).
  // BEGIN SOLUTION
  // Two launches, since no height may move while a neighbour still reads it. Kernels on one
  // execution space instance run in order, so no fence is needed between them.
  Kokkos::parallel_for("kick", Kokkos::RangePolicy<ExecSpace, Kick>(0, n), wave);
  Kokkos::parallel_for("drift", Kokkos::RangePolicy<ExecSpace, Drift>(0, n), wave);
  // END SOLUTION
}
