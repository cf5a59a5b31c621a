/// @file
/// Launch kernels from member functions, and keep host pointers out of them.
#pragma once
#include <Kokkos_Core.hpp>
#include <vector>

/// The readings of an instrument, which stay on the device and are corrected there in place.
template <class ExecSpace>
class Sensor {
 public:
  /// Shares @p readings with the caller. Each of them is too high by @p offset.
  Sensor(Kokkos::View<double*, ExecSpace> readings, double offset)
      : readings_(readings), offset_(offset) {}

  /// Subtracts the offset from every reading, in a kernel.
  void remove_offset() const {
    // STUB:     // TODO: one kernel that uses both members (about 3 lines).
    // BEGIN SOLUTION
    // The lambda holds a copy of the whole Sensor, so the kernel never follows `this` to the host.
    Kokkos::parallel_for(
        "remove_offset", Kokkos::RangePolicy<ExecSpace>(0, readings_.size()),
        KOKKOS_CLASS_LAMBDA(int i) { readings_(i) -= offset_; });
    // END SOLUTION
  }

  /// Multiplies reading i by `gains[i % gains.size()]`, in a kernel. There is at least one gain.
  ///
  /// Send the gains to the device in one copy, and transfer nothing else.
  void apply_gains(/*maybe_unused*/ const std::vector<double>& gains) const {
    // STUB:     // TODO: put the gains where a kernel can read them, then launch it (about 8 lines).
    // BEGIN SOLUTION
    // A captured vector would still keep its elements in host memory.
    const int channels = static_cast<int>(gains.size());
    const Kokkos::View<const double*, Kokkos::HostSpace> host_gains(gains.data(), channels);
    const Kokkos::View<double*, ExecSpace> device_gains("gains", channels);
    Kokkos::deep_copy(device_gains, host_gains);

    // The other remedy: a local copy of the one member that the kernel needs.
    const auto readings = readings_;
    Kokkos::parallel_for(
        "apply_gains", Kokkos::RangePolicy<ExecSpace>(0, readings.size()),
        KOKKOS_LAMBDA(int i) { readings(i) *= device_gains(i % channels); });
    // END SOLUTION
  }

 private:
  Kokkos::View<double*, ExecSpace> readings_;
  double offset_;
};
