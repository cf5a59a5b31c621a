/// @file
/// The execution space dojo::SimGpu, and the copies that it queues.
#pragma once

#include <Kokkos_Layout.hpp>
#include <Kokkos_ScratchSpace.hpp>
#include <dojo/sim/memory_spaces.hpp>
#include <impl/Kokkos_InitializationSettings.hpp>
#include <impl/Kokkos_Profiling_Interface.hpp>
#include <impl/Kokkos_ZeroMemset_fwd.hpp>
#include <iosfwd>
#include <string>

namespace dojo {

/// A simulated GPU: it has memory of its own, defers its work to a fence, and reports mistakes.
///
/// An object is a handle on one queue of work. `Kokkos::Experimental::partition_space` makes more.
class SimGpu {
 public:
  using execution_space = SimGpu;                                   ///< The space itself.
  using memory_space = SimGpuSpace;                                 ///< Where its Views live.
  using device_type = Kokkos::Device<SimGpu, SimGpuSpace>;          ///< Both together.
  using array_layout = Kokkos::LayoutLeft;                          ///< As on every GPU.
  using size_type = memory_space::size_type;                        ///< A policy's default index.
  using index_type = memory_space::index_type;                      ///< Its signed form.
  using scratch_memory_space = Kokkos::ScratchMemorySpace<SimGpu>;  ///< A team's scratch.

  /// The default instance.
  SimGpu() = default;

  /// The backend's name.
  static constexpr const char* name() { return "SimGpu"; }

  /// Runs this instance's queued work, and lets the host touch its results.
  void fence(const std::string& label = "dojo::SimGpu::fence: Unnamed Instance Fence") const;

  /// The most threads that are ever under way at once.
  [[nodiscard]] int concurrency() const { return sim::detail::max_block_threads; }

  /// Writes the limits and the seed to @p out.
  void print_configuration(std::ostream& out, bool verbose = false) const;

  /// Whether two handles mean the same queue.
  friend bool operator==(const SimGpu&, const SimGpu&) = default;

  /// @cond
  static SimGpu impl_new_instance();
  static void impl_initialize(const Kokkos::InitializationSettings& settings);
  static void impl_finalize();
  static bool impl_is_initialized();
  static void impl_static_fence(const std::string& label);
  [[nodiscard]] int impl_queue() const { return queue_; }
  // Tools take instance 0 for a fence of all instances.
  [[nodiscard]] std::uint32_t impl_instance_id() const noexcept { return queue_ + 1; }
  /// @endcond

 private:
  int queue_ = 0;
};

}  // namespace dojo

/// @cond
template <>
struct Kokkos::Tools::Experimental::DeviceTypeTraits<dojo::SimGpu> {
  static constexpr DeviceType id = DeviceType::Unknown;
  static int device_id(const dojo::SimGpu& /*instance*/) { return 0; }
};

namespace Kokkos::Impl {

template <>
struct MemorySpaceAccess<dojo::SimGpuSpace, ScratchMemorySpace<dojo::SimGpu>> {
  enum : bool { accessible = true, assignable = false, deepcopy = false };
};

template <class Target, class Source, class Instance>
struct DeepCopy<Target, Source, Instance,
                std::enable_if_t<dojo::sim::detail::is_sim_space<Target> ||
                                 dojo::sim::detail::is_sim_space<Source>>> {
  DeepCopy(void* target, const void* source, std::size_t bytes) {
    dojo::sim::detail::queue_copy(0, target, source, bytes);
    dojo::sim::detail::finish_blocking_copy();
  }

  DeepCopy(const Instance& instance, void* target, const void* source, std::size_t bytes) {
    if constexpr (std::is_same_v<Instance, dojo::SimGpu>) {
      dojo::sim::detail::queue_copy(instance.impl_queue(), target, source, bytes);
    } else {
      instance.fence("dojo::SimGpu: fence before a copy on another execution space");
      dojo::sim::detail::queue_copy(0, target, source, bytes);
      dojo::sim::detail::finish_blocking_copy();
    }
  }
};

template <>
struct ZeroMemset<dojo::SimGpu> {
  ZeroMemset(const dojo::SimGpu& instance, void* target, std::size_t bytes) {
    dojo::sim::detail::queue_zero_fill(instance.impl_queue(), target, bytes);
  }
};

}  // namespace Kokkos::Impl
/// @endcond
