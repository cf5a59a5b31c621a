/// @file
/// Choose a model at run time, without a virtual call in the kernel.
#pragma once
#include <Kokkos_Core.hpp>

/// How drag grows with speed.
enum class Flow { laminar, turbulent };

/// Drag in proportion to speed.
struct LaminarDrag {
  [[nodiscard]] KOKKOS_FUNCTION double at(double speed) const { return 3 * speed; }
};

/// Drag in proportion to its square.
struct TurbulentDrag {
  [[nodiscard]] KOKKOS_FUNCTION double at(double speed) const { return speed * speed / 2; }
};

/// One kernel for each type of law, which the lambda captures by value.
template <class ExecSpace, class Law>
void apply_law(Law law, Kokkos::View<const double*, ExecSpace> speeds,
               Kokkos::View<double*, ExecSpace> drag) {
  Kokkos::parallel_for(
      "drag", Kokkos::RangePolicy<ExecSpace>(0, speeds.size()),
      KOKKOS_LAMBDA(const int i) { drag(i) = law.at(speeds(i)); });
}

/// Sets drag(i) to what the law for @p flow gives at speeds(i), with a kernel on ExecSpace.
template <class ExecSpace>
void compute_drag(Flow flow, Kokkos::View<const double*, ExecSpace> speeds,
                  Kokkos::View<double*, ExecSpace> drag) {
  // The host chooses once, and not every thread again.
  if (flow == Flow::laminar) apply_law<ExecSpace>(LaminarDrag{}, speeds, drag);
  if (flow == Flow::turbulent) apply_law<ExecSpace>(TurbulentDrag{}, speeds, drag);
}
