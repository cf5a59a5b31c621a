/// @file
/// Records what an answer asks of Kokkos, through the Kokkos Tools callbacks.
#pragma once
#include <cstddef>
#include <cstdint>
#include <dojo/backend.hpp>
#include <functional>
#include <string>
#include <vector>

namespace dojo::check {

/// A kernel that the answer launched. Those that Kokkos launches to fill or copy Views are left
/// out.
struct Kernel {
  /// The three ways to launch one.
  enum class Pattern : std::uint8_t { parallel_for, parallel_reduce, parallel_scan };

  Pattern pattern;         ///< How it was launched.
  std::string label;       ///< The functor's type name, if it was given none.
  bool on_given_space;     ///< Whether it ran on an instance of dojo::Exec.
  std::uint32_t instance;  ///< Compare with instance_id().
  std::size_t order;       ///< Its place among all events.
};

/// A `deep_copy`. One between two handles of the same memory does nothing, and is left out.
struct Copy {
  /// Which way the data went. Without separate_memory, a copy is always `within_a_space`.
  enum class Direction : std::uint8_t { to_device, to_host, within_a_space, fill };

  Direction direction;     ///< Which way the data went.
  std::string to_label;    ///< The target View.
  std::string from_label;  ///< The source View.
  std::uint64_t bytes;     ///< The target's span.
  std::size_t order;       ///< Its place among all events.
};

/// The memory of a new View. Kokkos's own buffers are left out.
struct Allocation {
  std::string label;    ///< The View's label.
  std::string space;    ///< The memory space's name().
  std::uint64_t bytes;  ///< As asked for, which may include padding.
  bool initialised;     ///< False for `WithoutInitializing`, and for an empty View.
  std::size_t order;    ///< Its place among all events.
};

/// A wait for pending work.
struct Fence {
  std::string label;       ///< Kokkos's name for it, unless it was given one.
  bool global;             ///< Whether it waited for every instance.
  bool by_answer;          ///< False for one inside Kokkos, as in a blocking `deep_copy`.
  std::uint32_t instance;  ///< Compare with instance_id(), unless it is global.
  std::size_t order;       ///< Its place among all events.
};

/// Everything that happened during one call.
struct Events {
  std::vector<Kernel> kernels;          ///< In the order of their launch.
  std::vector<Copy> copies;             ///< Likewise.
  std::vector<Allocation> allocations;  ///< Likewise.
  std::vector<Fence> fences;            ///< Only those of dojo::Exec.
  /// Whether the default instance had unfenced work when the call returned. Only SimGpu can tell.
  bool left_work_pending = false;
#if DOJO_SIMULATED
  sim::Counters counters{};  ///< What the call cost, with all of its work done.
#endif

  /// How many copies went in @p direction.
  [[nodiscard]] int count(Copy::Direction direction) const;
  /// How many kernels were launched with @p pattern.
  [[nodiscard]] int count(Kernel::Pattern pattern) const;
};

/// Runs @p call between two fences of its own, and returns what it did.
Events record(const std::function<void()>& call);

/// The number by which events name @p exec.
std::uint32_t instance_id(const Exec& exec);

/// Keeps Kokkos from fencing around every kernel on behalf of the recorder, which would hide a
/// missing fence. The check library calls this before Kokkos is initialised.
void prepare_recorder();

}  // namespace dojo::check
