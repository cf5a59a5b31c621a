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
    // TODO: one kernel that uses both members (about 3 lines).
  }

  /// Multiplies reading i by `gains[i % gains.size()]`, in a kernel. There is at least one gain.
  ///
  /// Send the gains to the device in one copy, and transfer nothing else.
  void apply_gains([[maybe_unused]] const std::vector<double>& gains) const {
    // TODO: put the gains where a kernel can read them, then launch it (about 8 lines).
  }

 private:
  Kokkos::View<double*, ExecSpace> readings_;
  double offset_;
};
