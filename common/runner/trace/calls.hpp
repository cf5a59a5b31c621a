/// @file
/// SimGpu's trace, read and cut into the calls of an answer. docs/sim_gpu.md gives the format.
#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

/// Pictures of what an answer did on SimGpu.
namespace dojo::trace {

/// Stands for every execution space instance, in a global fence.
inline constexpr int all_instances = -1;

/// Memory that an event is about.
struct Memory {
  std::string name;  ///< The View's label in quotes, safe to print; or words for unlabelled memory.
  std::string space;  ///< `device`, `shared`, `pinned` or `host`.
};

/// One sampled access of a kernel to device memory.
struct Touch {
  std::uint64_t thread = 0;   ///< 32 in a row are a warp.
  std::uint64_t view = 0;     ///< The View's number.
  std::string name;           ///< As in Memory::name.
  std::string access;         ///< `load`, `store` or `atomic`.
  std::uint64_t element = 0;  ///< The offset in the allocation.
  std::uint64_t bytes = 0;    ///< The size of an element.
};

/// What a kernel asked of device memory.
struct Traffic {
  std::string kernel;                    ///< Its label in quotes, safe to print.
  std::uint64_t loads = 0;               ///< By all threads.
  std::uint64_t stores = 0;              ///< By all threads.
  std::uint64_t load_transactions = 0;   ///< What the loads cost.
  std::uint64_t store_transactions = 0;  ///< What the stores cost.
  std::vector<Touch> touches;            ///< The first accesses of the first threads.
};

/// Something that the host did, or the fault that stopped it.
struct Event {
  /// The kinds of event.
  enum class Kind { allocate, free, copy, fill, kernel, fence, fault };

  Kind kind = Kind::fence;  ///< What happened.
  int instance = 0;         ///< Where it was queued, or what it waited for.
  std::string label;        ///< Of a kernel or fence, or a fault's headline. Safe to print.
  std::string detail;       ///< A kernel's pattern and size, or a fault's place.
  std::uint64_t bytes = 0;  ///< Allocated, copied or filled.
  Memory from;              ///< A copy's source.
  Memory to;                ///< What was allocated, freed, filled or copied to.
};

/// A stretch of one check.
struct Call {
  std::string check;             ///< `Suite.test`.
  bool is_answer_only = false;   ///< Whether it is a recorded call, free of the check's own work.
  std::vector<Event> events;     ///< In the host's order.
  std::vector<Traffic> traffic;  ///< Of the first kernel with each label.

  /// Whether SimGpu stopped it.
  [[nodiscard]] bool has_fault() const {
    return !events.empty() && events.back().kind == Event::Kind::fault;
  }
};

/// The recorded calls in @p trace. A check that records none, or faults outside of them, yields its
/// last stretch instead. Unknown events and broken lines are skipped, since a crash can cut the
/// last one. Throws UserError if the trace has another schema.
std::vector<Call> read_calls(std::string_view trace);

}  // namespace dojo::trace
