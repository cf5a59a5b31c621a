/// @file
/// Choose a model at run time, without a virtual call in the kernel.
#pragma once
#include <Kokkos_Core.hpp>

/// How drag grows with speed.
enum class Flow { laminar, turbulent };

// TODO: this gives the right numbers on a CPU. Make it work on every GPU (about 10 lines).

/// A law of drag.
struct Drag {
  virtual ~Drag() = default;
  [[nodiscard]] KOKKOS_FUNCTION virtual double at(double speed) const = 0;
};

/// Drag in proportion to speed.
struct LaminarDrag : Drag {
  [[nodiscard]] KOKKOS_FUNCTION double at(double speed) const override { return 3 * speed; }
};

/// Drag in proportion to its square.
struct TurbulentDrag : Drag {
  [[nodiscard]] KOKKOS_FUNCTION double at(double speed) const override { return speed * speed / 2; }
};

/// Sets drag(i) to what the law for @p flow gives at speeds(i), with a kernel on ExecSpace.
template <class ExecSpace>
void compute_drag(Flow flow, Kokkos::View<const double*, ExecSpace> speeds,
                  Kokkos::View<double*, ExecSpace> drag) {
  const LaminarDrag laminar;
  const TurbulentDrag turbulent;
  const Drag* law = &laminar;
  if (flow == Flow::turbulent) law = &turbulent;
  Kokkos::parallel_for(
      "drag", Kokkos::RangePolicy<ExecSpace>(0, speeds.size()),
      KOKKOS_LAMBDA(const int i) { drag(i) = law->at(speeds(i)); });
  Kokkos::fence();
}
