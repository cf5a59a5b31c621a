/// @file
/// Runs a Team kernel: one team after another, with a fibre for every lane of every thread.
#pragma once

#include <array>
#include <deque>

#include "detection/locals.hpp"
#include "scheduling/execution.hpp"
#include "work/fibre.hpp"

namespace dojo::sim::detail {

/// A running Team kernel.
class TeamRun final : public Execution {
 public:
  /// See Execution.
  TeamRun(Operation& queued, const Launch& kernel, const std::vector<std::byte>& closure);
  ~TeamRun() override;
  TeamRun(const TeamRun&) = delete;
  TeamRun& operator=(const TeamRun&) = delete;

  /// Makes the running lane wait for the others. The last to arrive does the work.
  void take_part(const Collective& collective, Caller caller);

  /// Starts or ends a nested loop. The lanes of a thread meet around a vector loop, as on CUDA.
  void cross_loop(Scope scope, bool is_entry, Caller caller);

  /// Starts or ends a `single`, around which they meet too.
  void cross_single(bool is_entry, Caller caller);

  /// Objects to a scan over lanes that does not start at index 0.
  void object_to_vector_scan(Caller caller);

  /// @cond
  [[nodiscard]] std::string name_of_actor(Segment segment) const override;
  [[nodiscard]] const char* race_advice(Segment earlier, bool is_scratch) const override;
  void yield() override;
  void note_bare_atomic(Address address, SiteId site) override;
  /// @endcond

 private:
  struct Lane : Actor {
    Fibre fibre;
    int thread = 0;
    int lane = 0;
    int single_depth = 0;
    const Collective* waits_in = nullptr;
    SiteId waits_at = 0;
    bool has_started = false;
    bool needs_segment = true;
  };

  struct Thread {
    int lanes_waiting = 0;
    Segment lanes_met_before = 0;
  };

  struct BareAtomic {
    Address address = 0;
    SiteId site = 0;
    std::vector<bool> made_by;
  };

  void run_all() override;
  [[nodiscard]] bool is_synchronised_with(Segment earlier) const override;

  void run_team(int league_rank);
  void run_lane();
  void meet_lanes(Caller caller);
  void watch_locals(bool is_entry, Caller caller);
  void new_segment(Lane& lane);
  void make_ready(std::span<Lane> lanes);
  void synchronise(std::span<Lane> lanes, Scope scope);
  void combine(std::span<Lane> lanes, const Collective& collective);
  void check_same_collective(std::span<Lane> lanes) const;
  void check_all_finished() const;
  void check_team_scan(const Collective& scan);
  void suspect_nested_split(Caller caller);
  void look_for_missing_single();
  [[nodiscard]] std::string name_of_lane(const Lane& lane) const;
  [[nodiscard]] Lane& running_lane() const { return *static_cast<Lane*>(actor); }

  const TeamShape& shape_;
  std::vector<Lane> lanes_;
  std::vector<Thread> threads_;
  std::deque<Lane*> ready_;
  std::array<Allocation*, 2> scratch_{};
  int league_rank_ = 0;
  int team_waiting_ = 0;
  Segment phase_begin_ = 0;                     // The first segment since the last barrier.
  std::vector<std::uint16_t> phase_owners_;     // The lane of each segment since then.
  std::vector<std::pair<Segment, int>> teams_;  // Each team's first segment, and its rank.
  BareAtomic bare_atomic_;
  std::vector<LocalsSnapshot> snapshots_;  // One per loop that the first lane is inside.
  int loops_to_sample_ = 8;
  bool has_nested_split_ = false;
};

}  // namespace dojo::sim::detail
