/// @file
/// Give a class's kernels places in which nvcc accepts them.
#pragma once
#include <Kokkos_Core.hpp>

/// The temperatures along a rod, which cools towards 0.
template <class ExecSpace>
class Rod {
 public:
  // STUB:   // TODO: this gives the right numbers on a CPU. Make it build for a GPU, and keep the kernels.
  // STUB:
  /// A rod of @p points points, of which point i starts at `slope * i`.
  // STUB:   Rod(int points, double slope) : heat_("heat", points) {
  // BEGIN SOLUTION
  Rod(int points, double slope) : heat_("heat", points) { start(slope); }

  /// Sets point i to `slope * i`. It is public because it holds a kernel.
  void start(double slope) {
    // END SOLUTION
    const auto heat = heat_;
    Kokkos::parallel_for(
        "start", everywhere(), KOKKOS_LAMBDA(const int i) { heat(i) = slope * i; });
  }

  /// Halves every temperature, @p steps times.
  void cool(int steps) {
    for (int step = 0; step < steps; ++step) halve();
  }

  /// The temperatures.
  [[nodiscard]] Kokkos::View<const double*, ExecSpace> temperatures() const { return heat_; }

  // STUB:  private:
  // BEGIN SOLUTION
  /// One step of cool(). It is public because it holds a kernel.
  // END SOLUTION
  void halve() {
    const auto heat = heat_;
    Kokkos::parallel_for("halve", everywhere(), KOKKOS_LAMBDA(const int i) { heat(i) /= 2; });
  }

  // BEGIN SOLUTION
 private:
  // END SOLUTION
  [[nodiscard]] auto everywhere() const { return Kokkos::RangePolicy<ExecSpace>(0, heat_.size()); }

  Kokkos::View<double*, ExecSpace> heat_;
};
