/// @file
/// Every choice that depends on the machine, in one place, and a particle push that makes none.
#pragma once
#include <Kokkos_Core.hpp>
#include <Kokkos_Random.hpp>
#include <cstddef>
#include <stdexcept>
#include <string>
#include <type_traits>

/// Task 3. Prints from a kernel on every backend, with the arguments of `printf`.
#define DEVICE_PRINTF(...) static_cast<void>(0)  // TODO

/// The settings of one build.
/// @tparam ExecSpace where kernels run.
/// @tparam PinnedSpace host memory that the device can copy to directly.
/// @tparam gpu_aware_mpi whether the MPI library accepts pointers to device memory.
/// @tparam level the scratch level that kernels use: 0 is fast and small, 1 is slow and large.
template <class ExecSpace, class PinnedSpace, bool gpu_aware_mpi, int level>
struct Settings {
  using DeviceExec = ExecSpace;  ///< Where kernels run.

  /// Not a constexpr variable: `team_scratch` takes a reference, and nvcc allows no reference to a
  /// host variable in a kernel.
  enum : int {
    scratch_level = level  ///< Where kernels keep their scratch.
  };

  // TODO (tasks 1 and 2): replace each `void`.

  /// Task 1. Where the Views of those kernels live.
  using DeviceMemory = void;
  /// Task 1. The `Kokkos::Device` of DeviceExec and DeviceMemory.
  using DeviceType = void;
  /// Task 1. Kokkos's default space for parallel work on the host.
  using HostExec = void;
  /// Task 1. The `Kokkos::Device` of HostExec and ordinary host memory.
  using HostType = void;
  /// Task 1. Where a message waits for MPI: in DeviceMemory if MPI can read that, or else pinned.
  using StagingSpace = void;

  /// Task 2. The layout of a C array, whatever the backend would choose.
  using CLayout = void;
  /// Task 2. Kokkos's `Random_XorShift64_Pool`, with DeviceType as its argument.
  using RandomPool = void;

  /// Task 2. A View in CLayout on DeviceType.
  template <class DataType>
  using DeviceArray = Kokkos::View<DataType>;  // TODO

  /// Task 2. A View constructor's first argument that sets @p label, and skips the zeroing.
  static auto no_init(const std::string& label) {
    return Kokkos::view_alloc(label);  // TODO
  }

  /// Task 3. @p policy, with the hint that its kernel is light-weight.
  template <class Policy>
  static auto light_weight(const Policy& policy) {
    return policy;  // TODO
  }

  /// Task 3. A policy for @p teams teams on @p exec, each with @p bytes of scratch at
  /// scratch_level. Kokkos chooses the team size.
  static Kokkos::TeamPolicy<ExecSpace> team_policy(const ExecSpace& exec, int teams,
                                                   [[maybe_unused]] std::size_t bytes) {
    Kokkos::TeamPolicy<ExecSpace> policy(exec, teams, Kokkos::AUTO);
    // TODO (1 line).
    return policy;
  }
};

// Below this line, everything that depends on the machine comes from S, which is some Settings.

/// Particles in a periodic box of length 1: `(p, 0)` is a position in [0, 1), `(p, 1)` a velocity.
/// Rounding can leave a position at exactly 1, which belongs to the last cell.
template <class S>
using Particles = typename S::template DeviceArray<double* [2]>;

/// An acceleration for each of the equal cells into which the box is cut.
template <class S>
using CellField = typename S::template DeviceArray<const double*>;

/// Particles on their way to another process.
template <class S>
using Message = Kokkos::View<double* [2], typename S::CLayout, typename S::StagingSpace>;

/// Task 4. @p count new particles, with positions uniform in [0, 1) and velocities uniform between
/// `-max_speed` and `max_speed`, all drawn from @p pool.
///
/// One light-weight kernel on @p exec writes them, into memory that was not zeroed.
template <class S>
Particles<S> load_particles([[maybe_unused]] const typename S::DeviceExec& exec,
                            [[maybe_unused]] const typename S::RandomPool& pool,
                            [[maybe_unused]] int count, [[maybe_unused]] double max_speed) {
  // TODO (about 10 lines).
  return {};
}

/// Task 5. Adds `dt * field(cell)` to each velocity, where cell is `int(position * cells)`.
///
/// Each team, on @p exec, first copies the whole field into scratch at `S::scratch_level`, and then
/// kicks up to @p particles_per_team particles from that copy. That number is at least 1.
template <class S>
void kick_particles([[maybe_unused]] const typename S::DeviceExec& exec,
                    [[maybe_unused]] const Particles<S>& particles,
                    [[maybe_unused]] const CellField<S>& field, [[maybe_unused]] double dt,
                    [[maybe_unused]] int particles_per_team = 256) {
  // TODO (about 20 lines).
}

/// Task 5. Adds `dt * velocity` to each position, and wraps it into the box, with a light-weight
/// kernel on @p exec. For each particle that moves by 1 or more in either direction, the kernel
/// also prints a line such as `particle 17 is too fast`.
template <class S>
void drift_particles([[maybe_unused]] const typename S::DeviceExec& exec,
                     [[maybe_unused]] const Particles<S>& particles, [[maybe_unused]] double dt) {
  // TODO (about 8 lines).
}

/// One step in time. The instance runs the two kernels in order.
template <class S>
void push_particles(const typename S::DeviceExec& exec, const Particles<S>& particles,
                    const CellField<S>& field, double dt) {
  kick_particles<S>(exec, particles, field, dt);
  drift_particles<S>(exec, particles, dt);
}

/// Task 6. A new message with the @p count particles from @p first on, as the work that is queued
/// on @p exec leaves them. It is complete on return, and no other particle is copied.
/// @throws std::out_of_range unless all of those particles exist.
template <class S>
Message<S> stage_particles([[maybe_unused]] const typename S::DeviceExec& exec,
                           [[maybe_unused]] const Particles<S>& particles,
                           [[maybe_unused]] int first, [[maybe_unused]] int count) {
  // TODO (about 8 lines).
  return {};
}
