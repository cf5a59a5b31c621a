#include "runner/trace/timeline.hpp"

#include <algorithm>
#include <optional>
#include <set>
#include <utility>

#include "runner/support/text.hpp"
#include "runner/trace/folding.hpp"

namespace dojo::trace {
namespace {

bool is_queued(const Event& event) {
  return event.kind == Event::Kind::copy || event.kind == Event::Kind::fill ||
         event.kind == Event::Kind::kernel;
}

Row::Kind direction_of(const Event& copy) {
  const auto is_remote = [](const Memory& memory) {
    return memory.space == "device" || memory.space == "shared";
  };
  if (is_remote(copy.from) == is_remote(copy.to)) return Row::Kind::on_device;
  return is_remote(copy.to) ? Row::Kind::to_device : Row::Kind::to_host;
}

/// The check library's own fence, after the answer has returned.
bool is_the_checks_fence(const Event& fence) { return fence.label == "\"dojo::check\""; }

bool is_unnamed_fence(const Event& fence) { return contains(fence.label, "Unnamed"); }

/// Whether Kokkos fenced as a part of something else.
bool is_implied_fence(const Event& fence) {
  return !is_unnamed_fence(fence) &&
         (fence.label.starts_with("\"Kokkos::") || fence.label.starts_with("\"HostSpace::") ||
          fence.label.starts_with("\"SharedAllocationRecord"));
}

std::string reason_for(const Event& fence) {
  if (is_unnamed_fence(fence)) return "fence";
  if (!is_implied_fence(fence)) return "fence " + fence.label;
  if (contains(fence.label, "deep_copy")) return "deep_copy without an instance";
  if (contains(fence.label, "dealloc")) return "freeing a View";
  if (contains(fence.label, "initialization")) return "making a View";
  if (contains(fence.label, "reduce")) return "the result of parallel_reduce";
  return "Kokkos's own fence " + fence.label;
}

class TimelineBuilder {
 public:
  explicit TimelineBuilder(const Call& call) : is_answer_only_(call.is_answer_only) {
    std::set<int> instances;
    for (const Event& event : call.events) {
      if (is_queued(event)) instances.insert(event.instance);
    }
    if (instances.empty()) instances.insert(0);
    timeline_.instances.assign(instances.begin(), instances.end());
    timeline_.instances.resize(std::min(instances.size(), most_lanes));
  }

  void read(const Event& event) {
    const std::string bytes = counted(event.bytes, "byte");
    switch (event.kind) {
      case Event::Kind::allocate:
        ++allocations_;
        return add(Row::Kind::on_host, "allocate " + event.to.name + ": " + bytes + " of " +
                                           event.to.space + " memory");
      case Event::Kind::free:
        return read_free(event);
      case Event::Kind::copy:
        if (direction_of(event) == Row::Kind::to_device) sent_.add(event.bytes);
        if (direction_of(event) == Row::Kind::to_host) fetched_.add(event.bytes);
        return queue(direction_of(event), event,
                     "copy " + event.from.name + " to " + event.to.name + ": " + bytes);
      case Event::Kind::fill:
        return queue(Row::Kind::on_device, event, "zero " + event.to.name + ": " + bytes);
      case Event::Kind::kernel:
        ++kernels_;
        return queue(Row::Kind::kernel, event, "kernel " + event.label + ": " + event.detail);
      case Event::Kind::fence:
        return read_fence(event);
      case Event::Kind::fault:
        return add(Row::Kind::fault, "FAULT: " + event.label +
                                         (event.detail.empty() ? "" : " (" + event.detail + ")"));
    }
  }

  Timeline finish() {
    timeline_.totals = counted(kernels_, "kernel") + ", " + sent_.words("to the device") + ", " +
                       fetched_.words("back") + ", " + counted(allocations_, "allocation") + ", " +
                       counted(waits_, "wait") + ".";
    return std::move(timeline_);
  }

 private:
  struct Crossings {
    std::uint64_t copies = 0;
    std::uint64_t bytes = 0;

    void add(std::uint64_t size) {
      ++copies;
      bytes += size;
    }
    [[nodiscard]] std::string words(const std::string& way) const {
      return counted(copies, "copy") + " " + way +
             (copies == 0 ? "" : " (" + counted(bytes, "byte") + ")");
    }
  };

  /// The lanes of @p instance that hold pending work.
  [[nodiscard]] Lanes pending_lanes(int instance = all_instances) const {
    const std::vector<int>& instances = timeline_.instances;
    Lanes lanes;
    for (std::size_t lane = 0; lane < instances.size(); ++lane) {
      const bool is_last = lane + 1 == instances.size();
      const auto holds = [&](int other) {
        return other == instances[lane] || (is_last && other > instances[lane]);
      };
      const auto first = pending_.lower_bound(std::max(instance, instances[lane]));
      lanes[lane] = first != pending_.end() && holds(*first) &&
                    (instance == all_instances || *first == instance);
    }
    return lanes;
  }

  void add(Row::Kind kind, std::string text, Lanes lanes = {}) {
    timeline_.rows.push_back(
        {kind, std::move(text), lanes, kind == Row::Kind::wait, pending_lanes()});
  }

  void queue(Row::Kind kind, const Event& event, std::string text) {
    pending_.insert(event.instance);
    add(kind, std::move(text), pending_lanes(event.instance));
  }

  /// Takes what @p instance has queued off the list, and returns how much that was.
  std::size_t drain(int instance) {
    if (instance != all_instances) return pending_.erase(instance);
    return std::exchange(pending_, {}).size();
  }

  void read_fence(const Event& fence) {
    const Lanes lanes = pending_lanes(fence.instance);
    const std::size_t awaited = drain(fence.instance);
    if (is_the_checks_fence(fence)) {
      if (awaited == 0) return;
      const std::string who = is_answer_only_ ? "the answer has returned; the check" : "the check";
      return add(Row::Kind::wait, who + " waits for " + counted(awaited, "operation"), lanes);
    }
    if (awaited == 0) {
      if (!is_implied_fence(fence))
        add(Row::Kind::on_host, reason_for(fence) + ": nothing to wait for");
      return;
    }
    ++waits_;
    if (Row& last = timeline_.rows.back();
        awaited == 1 && last.lanes == lanes && !last.host_waits && belongs_to(fence, last)) {
      last.host_waits = true;
      last.pending = pending_lanes();
      last.text += ", and wait";
      return;
    }
    add(Row::Kind::wait, "wait for " + counted(awaited, "operation") + ": " + reason_for(fence),
        lanes);
  }

  /// Whether @p fence is the second half of the blocking operation in @p row.
  static bool belongs_to(const Event& fence, const Row& row) {
    const bool opens_the_next = contains(fence.label, "dealloc") || contains(fence.label, " pre");
    if (!is_implied_fence(fence) || opens_the_next) return false;
    return row.kind != Row::Kind::kernel || !contains(fence.label, "deep_copy");
  }

  void read_free(const Event& event) {
    std::vector<Row>& rows = timeline_.rows;
    // For a host View, Kokkos makes a fence of its own.
    if (event.to.space != "host" && !pending_.empty()) {
      const Lanes lanes = pending_lanes();
      ++waits_;
      add(Row::Kind::wait,
          "wait for " + counted(drain(all_instances), "operation") + ": freeing a View", lanes);
    }
    constexpr std::size_t longest_list = 40;
    if (rows_up_to_last_free_ == rows.size() && rows.back().text.size() < longest_list) {
      rows.back().text += ", " + event.to.name;
    } else {
      add(Row::Kind::on_host, "free " + event.to.name);
      rows_up_to_last_free_ = rows.size();
    }
  }

  bool is_answer_only_;
  Timeline timeline_;
  std::multiset<int> pending_;  // The instance of each operation that nobody has waited for.
  std::optional<std::size_t> rows_up_to_last_free_;
  Crossings sent_;
  Crossings fetched_;
  std::uint64_t kernels_ = 0;
  std::uint64_t allocations_ = 0;
  std::uint64_t waits_ = 0;
};

}  // namespace

Timeline timeline_of(const Call& call, std::size_t most_rows) {
  TimelineBuilder builder(call);
  for (const Event& event : call.events) builder.read(event);
  Timeline timeline = builder.finish();
  timeline.rows = fold_repeats(timeline.rows);
  // What went wrong in a check's own stretch is at its end.
  const std::size_t opening = call.is_answer_only ? most_rows / 2 : 0;
  leave_out_rows(timeline.rows, opening, most_rows / 2);
  return timeline;
}

}  // namespace dojo::trace
