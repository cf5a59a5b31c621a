#include "scheduling/team_run.hpp"

#include <algorithm>
#include <new>
#include <utility>

#include "core/shuffle.hpp"
#include "core/text.hpp"
#include "detection/equal_stores.hpp"
#include "reporting/counting.hpp"
#include "reporting/heartbeat.hpp"

namespace dojo::sim::detail {
namespace {

std::size_t lane_count_of(const Launch& launch) {
  return static_cast<std::size_t>(launch.teams.team_size) * launch.teams.vector_length;
}

}  // namespace

TeamRun::TeamRun(Operation& queued, const Launch& kernel, const std::vector<std::byte>& closure)
    : Execution(queued, kernel, closure, lane_count_of(kernel) + 1),
      shape_(kernel.teams),
      lanes_(lane_count_of(kernel)),
      threads_(shape_.team_size) {
  for (std::size_t k = 0; k < lanes_.size(); ++k) {
    lanes_[k].thread = static_cast<int>(k) / shape_.vector_length;
    lanes_[k].lane = static_cast<int>(k) % shape_.vector_length;
  }
  for (const int level : {0, 1}) {
    const std::size_t bytes = shape_.scratch_bytes(level);
    if (bytes == 0) continue;
    scratch_[level] = map_allocation(MemoryKind::scratch, 0, bytes);
    if (scratch_[level] == nullptr) throw std::bad_alloc();
    scratch_[level]->label = text({"level ", level, " scratch"});
  }
}

TeamRun::~TeamRun() {
  for (Allocation* scratch : scratch_) {
    if (scratch != nullptr) retire(*scratch);
  }
}

void TeamRun::run_all() {
  const bool reduces = launch.pattern == Pattern::reduce;
  if (reduces) {
    run_alone([this] {
      init(partial(0));
      init(partial(lanes_.size() + 1));
    });
  }
  const NearShuffle order(shape_.league_size, operation.number);
  for (int k = 0; k < shape_.league_size; ++k) {
    note_progress(operation.name, k, shape_.league_size);
    run_team(static_cast<int>(order[k]));
    if (first_unwritten_read) continue;
    check_all_finished();
    look_for_missing_single();
    if (!reduces) continue;
    // As on a GPU, only the first lane of each thread counts.
    run_alone([this] {
      const Shuffle threads(shape_.team_size, league_rank_);
      for (int t = 0; t < shape_.team_size; ++t) {
        join(partial(0), partial(1 + (threads[t] * shape_.vector_length)));
      }
    });
  }
}

void TeamRun::run_team(int league_rank) {
  league_rank_ = league_rank;
  team_waiting_ = 0;
  bare_atomic_ = {};
  std::fill(threads_.begin(), threads_.end(), Thread{});
  for (const Allocation* scratch : scratch_) {
    if (scratch != nullptr) poison(scratch->data);
  }
  for (std::size_t k = 0; k < lanes_.size(); ++k) {
    Lane& lane = lanes_[k];
    lane.restart(0, (league_rank * lanes_.size()) + k);
    lane.fibre.discard();
    lane.single_depth = 0;
    lane.has_started = false;
  }
  begin_unit(reserve_segments(0));
  teams_.emplace_back(unit.begin, league_rank);
  synchronise(lanes_, Scope::threads);
  make_ready(lanes_);

  while (!ready_.empty()) {
    Lane& lane = *ready_.front();
    ready_.pop_front();
    if (lane.needs_segment) new_segment(lane);
    if (!std::exchange(lane.has_started, true)) {
      lane.fibre.prepare(
          Fibre::Size::team_thread, [](void* run) { static_cast<TeamRun*>(run)->run_lane(); },
          this);
    }
    actor = &lane;
    lane.fibre.resume();
  }
  judge_stored_value();  // The next team overwrites the scratch.
  end_unit(reserve_segments(0));
}

void TeamRun::run_lane() {
  const Lane& lane = running_lane();
  WorkItem item;
  item.league_rank = league_rank_;
  item.league_size = shape_.league_size;
  item.team_rank = lane.thread;
  item.team_size = shape_.team_size;
  item.lane = lane.lane;
  item.vector_length = shape_.vector_length;
  for (const int level : {0, 1}) {
    if (scratch_[level] == nullptr) continue;
    item.scratch[level] = pointer_to(scratch_[level]->data.begin);
    item.scratch_bytes[level] = scratch_[level]->data.size;
  }
  void* value = partial(1 + (&lane - lanes_.data()));
  if (launch.pattern == Pattern::reduce) init(value);
  call_body(item, value);
}

void TeamRun::new_segment(Lane& lane) {
  lane.segment = reserve_segments(1);
  lane.needs_segment = false;
  phase_owners_.push_back(static_cast<std::uint16_t>(&lane - lanes_.data()));
}

/// The lanes of a thread stay together, so that a thread without barriers needs no stack for long.
void TeamRun::make_ready(std::span<Lane> lanes) {
  const std::size_t width = shape_.vector_length;
  const Shuffle threads(lanes.size() / width, phase_begin_);
  const Shuffle order(width, operation.number);
  for (std::size_t k = lanes.size(); k-- > 0;) {
    Lane& lane = lanes[(threads[k / width] * width) + order[k % width]];
    lane.waits_in = nullptr;
    ready_.push_front(&lane);
  }
}

/// Puts all that these lanes have done before all that they do next.
void TeamRun::synchronise(std::span<Lane> lanes, Scope scope) {
  for (Lane& lane : lanes) lane.needs_segment = true;
  if (scope == Scope::lanes) {
    threads_[lanes.front().thread].lanes_met_before = reserve_segments(0);
    return;
  }
  phase_begin_ = reserve_segments(0);
  phase_owners_.clear();
  for (Lane& lane : lanes) lane.visits.clear();
  close_warps();
}

bool TeamRun::is_synchronised_with(Segment earlier) const {
  if (earlier < unit.begin) return false;
  if (earlier < phase_begin_) return true;
  const Lane& other = lanes_[phase_owners_[earlier - phase_begin_]];
  const Lane& lane = running_lane();
  return other.thread == lane.thread &&
         (other.lane == lane.lane || earlier < threads_[lane.thread].lanes_met_before);
}

void TeamRun::yield() {
  if (is_alone()) return;
  ready_.push_back(&running_lane());
  Fibre::suspend();
}

std::unique_ptr<Execution> make_team_run(Operation& operation, const Launch& launch,
                                         const std::vector<std::byte>& closure) {
  return std::make_unique<TeamRun>(operation, launch, closure);
}

}  // namespace dojo::sim::detail
