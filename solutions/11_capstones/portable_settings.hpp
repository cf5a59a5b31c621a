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
// STUB: #define DEVICE_PRINTF(...) static_cast<void>(0)  // TODO
// BEGIN SOLUTION
#define DEVICE_PRINTF(...) Kokkos::printf(__VA_ARGS__)
// END SOLUTION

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

  // STUB:   // TODO (tasks 1 and 2): replace each `void`.
  // STUB:
  /// Task 1. Where the Views of those kernels live.
  // STUB:   using DeviceMemory = void;
  // BEGIN SOLUTION
  using DeviceMemory = typename ExecSpace::memory_space;
  // END SOLUTION
  /// Task 1. The `Kokkos::Device` of DeviceExec and DeviceMemory.
  // STUB:   using DeviceType = void;
  // BEGIN SOLUTION
  using DeviceType = Kokkos::Device<DeviceExec, DeviceMemory>;
  // END SOLUTION
  /// Task 1. Kokkos's default space for parallel work on the host.
  // STUB:   using HostExec = void;
  // BEGIN SOLUTION
  using HostExec = Kokkos::DefaultHostExecutionSpace;
  // END SOLUTION
  /// Task 1. The `Kokkos::Device` of HostExec and ordinary host memory.
  // STUB:   using HostType = void;
  // BEGIN SOLUTION
  using HostType = Kokkos::Device<HostExec, Kokkos::HostSpace>;
  // END SOLUTION
  /// Task 1. Where a message waits for MPI: in DeviceMemory if MPI can read that, or else pinned.
  // STUB:   using StagingSpace = void;
  // BEGIN SOLUTION
  using StagingSpace = std::conditional_t<gpu_aware_mpi, DeviceMemory, PinnedSpace>;
  // END SOLUTION

  /// Task 2. The layout of a C array, whatever the backend would choose.
  // STUB:   using CLayout = void;
  // BEGIN SOLUTION
  using CLayout = Kokkos::LayoutRight;
  // END SOLUTION
  /// Task 2. Kokkos's `Random_XorShift64_Pool`, with DeviceType as its argument.
  // STUB:   using RandomPool = void;
  // BEGIN SOLUTION
  using RandomPool = Kokkos::Random_XorShift64_Pool<DeviceType>;
  // END SOLUTION

  /// Task 2. A View in CLayout on DeviceType.
  template <class DataType>
  // STUB:   using DeviceArray = Kokkos::View<DataType>;  // TODO
  // BEGIN SOLUTION
  using DeviceArray = Kokkos::View<DataType, CLayout, DeviceType>;
  // END SOLUTION

  /// Task 2. A View constructor's first argument that sets @p label, and skips the zeroing.
  static auto no_init(const std::string& label) {
    // STUB:     return Kokkos::view_alloc(label);  // TODO
    // BEGIN SOLUTION
    return Kokkos::view_alloc(Kokkos::WithoutInitializing, label);
    // END SOLUTION
  }

  /// Task 3. @p policy, with the hint that its kernel is light-weight.
  template <class Policy>
  static auto light_weight(const Policy& policy) {
    // STUB:     return policy;  // TODO
    // BEGIN SOLUTION
    return Kokkos::Experimental::require(policy,
                                         Kokkos::Experimental::WorkItemProperty::HintLightWeight);
    // END SOLUTION
  }

  /// Task 3. A policy for @p teams teams on @p exec, each with @p bytes of scratch at
  /// scratch_level. Kokkos chooses the team size.
  static Kokkos::TeamPolicy<ExecSpace> team_policy(const ExecSpace& exec, int teams,
                                                   /*maybe_unused*/ std::size_t bytes) {
    Kokkos::TeamPolicy<ExecSpace> policy(exec, teams, Kokkos::AUTO);
    // STUB:     // TODO (1 line).
    // BEGIN SOLUTION
    policy.set_scratch_size(scratch_level, Kokkos::PerTeam(bytes));
    // END SOLUTION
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
Particles<S> load_particles(/*maybe_unused*/ const typename S::DeviceExec& exec,
                            /*maybe_unused*/ const typename S::RandomPool& pool,
                            /*maybe_unused*/ int count, /*maybe_unused*/ double max_speed) {
  // STUB:   // TODO (about 10 lines).
  // STUB:   return {};
  // BEGIN SOLUTION
  const Particles<S> particles(S::no_init("particles"), count);
  const Kokkos::RangePolicy<typename S::DeviceExec> all(exec, 0, count);
  Kokkos::parallel_for(
      "load_particles", S::light_weight(all), KOKKOS_LAMBDA(int p) {
        auto generator = pool.get_state();
        particles(p, 0) = generator.drand();
        particles(p, 1) = generator.drand(-max_speed, max_speed);
        pool.free_state(generator);
      });
  return particles;
  // END SOLUTION
}

/// Task 5. Adds `dt * field(cell)` to each velocity, where cell is `int(position * cells)`.
///
/// Each team, on @p exec, first copies the whole field into scratch at `S::scratch_level`, and then
/// kicks up to @p particles_per_team particles from that copy. That number is at least 1.
template <class S>
void kick_particles(/*maybe_unused*/ const typename S::DeviceExec& exec,
                    /*maybe_unused*/ const Particles<S>& particles,
                    /*maybe_unused*/ const CellField<S>& field, /*maybe_unused*/ double dt,
                    /*maybe_unused*/ int particles_per_team = 256) {
  // STUB:   // TODO (about 20 lines).
  // BEGIN SOLUTION
  using Exec = typename S::DeviceExec;
  using Team = typename Kokkos::TeamPolicy<Exec>::member_type;
  using Cache = Kokkos::View<double*, typename Exec::scratch_memory_space, Kokkos::MemoryUnmanaged>;
  const int count = particles.extent_int(0);
  const int cells = field.extent_int(0);
  const int teams = (count + particles_per_team - 1) / particles_per_team;
  Kokkos::parallel_for(
      "kick_particles", S::team_policy(exec, teams, Cache::shmem_size(cells)),
      KOKKOS_LAMBDA(const Team& team) {
        // Particles read the field at scattered places, which is what scratch is good at.
        const Cache cache(team.team_scratch(S::scratch_level), cells);
        Kokkos::parallel_for(Kokkos::TeamThreadRange(team, cells),
                             [&](int cell) { cache(cell) = field(cell); });
        team.team_barrier();

        const int first = team.league_rank() * particles_per_team;
        const int end = Kokkos::min(first + particles_per_team, count);
        Kokkos::parallel_for(Kokkos::TeamThreadRange(team, first, end), [&](int p) {
          // Rounding can leave a position at exactly 1.
          const int cell = Kokkos::min(static_cast<int>(particles(p, 0) * cells), cells - 1);
          particles(p, 1) += dt * cache(cell);
        });
      });
  // END SOLUTION
}

/// Task 5. Adds `dt * velocity` to each position, and wraps it into the box, with a light-weight
/// kernel on @p exec. For each particle that moves by 1 or more in either direction, the kernel
/// also prints a line such as `particle 17 is too fast`.
template <class S>
void drift_particles(/*maybe_unused*/ const typename S::DeviceExec& exec,
                     /*maybe_unused*/ const Particles<S>& particles, /*maybe_unused*/ double dt) {
  // STUB:   // TODO (about 8 lines).
  // BEGIN SOLUTION
  const Kokkos::RangePolicy<typename S::DeviceExec> all(exec, 0, particles.extent(0));
  Kokkos::parallel_for(
      "drift_particles", S::light_weight(all), KOKKOS_LAMBDA(int p) {
        const double move = dt * particles(p, 1);
        if (Kokkos::abs(move) >= 1) DEVICE_PRINTF("particle %d is too fast\n", p);
        const double position = particles(p, 0) + move;
        particles(p, 0) = position - Kokkos::floor(position);
      });
  // END SOLUTION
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
Message<S> stage_particles(/*maybe_unused*/ const typename S::DeviceExec& exec,
                           /*maybe_unused*/ const Particles<S>& particles,
                           /*maybe_unused*/ int first, /*maybe_unused*/ int count) {
  // STUB:   // TODO (about 8 lines).
  // STUB:   return {};
  // BEGIN SOLUTION
  if (first < 0 || count < 0 || count > particles.extent_int(0) - first) {
    throw std::out_of_range("stage_particles: there are no such particles");
  }
  const Message<S> message(S::no_init("message"), count);
  // In the C layout these rows are one contiguous block, so they can cross between spaces.
  const auto leaving =
      Kokkos::subview(particles, Kokkos::make_pair(first, first + count), Kokkos::ALL);
  Kokkos::deep_copy(exec, message, leaving);
  // MPI knows nothing of instances, so even a message in device memory has to be finished.
  exec.fence("stage_particles");
  return message;
  // END SOLUTION
}
