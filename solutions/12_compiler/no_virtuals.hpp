/// @file
/// Choose a model at run time, without a virtual call in the kernel.
#pragma once
#include <Kokkos_Core.hpp>

/// How drag grows with speed.
enum class Flow { laminar, turbulent };

// STUB: // TODO: this gives the right numbers on a CPU. Make it work on every GPU (about 10 lines).
// STUB:
// STUB: /// A law of drag.
// STUB: struct Drag {
// STUB:   virtual ~Drag() = default;
// STUB:   [[nodiscard]] KOKKOS_FUNCTION virtual double at(double speed) const = 0;
// STUB: };
// STUB:
/// Drag in proportion to speed.
// STUB: struct LaminarDrag : Drag {
// STUB:   [[nodiscard]] KOKKOS_FUNCTION double at(double speed) const override { return 3 * speed; }
// BEGIN SOLUTION
struct LaminarDrag {
  [[nodiscard]] KOKKOS_FUNCTION double at(double speed) const { return 3 * speed; }
  // END SOLUTION
};

/// Drag in proportion to its square.
// STUB: struct TurbulentDrag : Drag {
// STUB:   [[nodiscard]] KOKKOS_FUNCTION double at(double speed) const override { return speed * speed / 2; }
// BEGIN SOLUTION
struct TurbulentDrag {
  [[nodiscard]] KOKKOS_FUNCTION double at(double speed) const { return speed * speed / 2; }
  // END SOLUTION
};

// BEGIN SOLUTION
/// One kernel for each type of law, which the lambda captures by value.
template <class ExecSpace, class Law>
void apply_law(Law law, Kokkos::View<const double*, ExecSpace> speeds,
               Kokkos::View<double*, ExecSpace> drag) {
  Kokkos::parallel_for(
      "drag", Kokkos::RangePolicy<ExecSpace>(0, speeds.size()),
      KOKKOS_LAMBDA(const int i) { drag(i) = law.at(speeds(i)); });
}

// END SOLUTION
/// Sets drag(i) to what the law for @p flow gives at speeds(i), with a kernel on ExecSpace.
template <class ExecSpace>
void compute_drag(Flow flow, Kokkos::View<const double*, ExecSpace> speeds,
                  Kokkos::View<double*, ExecSpace> drag) {
  // STUB:   const LaminarDrag laminar;
  // STUB:   const TurbulentDrag turbulent;
  // STUB:   const Drag* law = &laminar;
  // STUB:   if (flow == Flow::turbulent) law = &turbulent;
  // STUB:   Kokkos::parallel_for(
  // STUB:       "drag", Kokkos::RangePolicy<ExecSpace>(0, speeds.size()),
  // STUB:       KOKKOS_LAMBDA(const int i) { drag(i) = law->at(speeds(i)); });
  // STUB:   Kokkos::fence();
  // BEGIN SOLUTION
  // The host chooses once, and not every thread again.
  if (flow == Flow::laminar) apply_law<ExecSpace>(LaminarDrag{}, speeds, drag);
  if (flow == Flow::turbulent) apply_law<ExecSpace>(TurbulentDrag{}, speeds, drag);
  // END SOLUTION
}
