#include "scheduling/range_run.hpp"

#include "core/shuffle.hpp"
#include "core/text.hpp"
#include "reporting/counting.hpp"
#include "reporting/heartbeat.hpp"
#include "reporting/naming.hpp"

namespace dojo::sim::detail {
namespace {

constexpr std::uint64_t turns_between_beats = 256;

/// Iterations that overlap must not share a partial result, so each further worker has its own.
class ReduceRun final : public RangeRun {
 public:
  ReduceRun(Operation& queued, const Launch& kernel, const std::vector<std::byte>& closure)
      : RangeRun(queued, kernel, closure, first_workers_partials + max_workers) {}

 private:
  static constexpr std::size_t first_workers_partials = 8;

  void run_all() override {
    run_alone([this] {
      for (std::size_t k = 0; k <= partials_in_use_; ++k) init(partial(k));
    });
    run_pass();
    if (first_unwritten_read) return;
    run_alone([this] {
      const Shuffle order(partials_in_use_, operation.number);
      for (std::size_t k = 0; k < partials_in_use_; ++k) join(partial(0), partial(1 + order[k]));
    });
  }

  void run_iteration(WorkItem& item, const Turn& turn) override {
    const std::size_t k = turn.worker == 0 ? 1 + (turn.number % first_workers_partials)
                                           : first_workers_partials + turn.worker;
    while (partials_in_use_ < k) init(partial(++partials_in_use_));
    call_body(item, partial(k));
  }

  std::size_t partials_in_use_ = first_workers_partials;
};

}  // namespace

RangeRun::RangeRun(Operation& queued, const Launch& kernel, const std::vector<std::byte>& closure,
                   std::size_t partial_count)
    : Execution(queued, kernel, closure, partial_count),
      grid_(kernel.indices),
      first_(reserve_segments(grid_.threads())) {}

std::string RangeRun::name_of_actor(Segment segment) const {
  std::array<std::int64_t, max_rank> index{};
  if (segment - first_ >= grid_.threads()) return "the reducer";
  grid_.locate(segment - first_, index.data());
  if (launch.policy == PolicyKind::range) return text({"iteration ", index[0]});
  return "iteration " + index_text(index.data(), launch.indices.rank);
}

const char* RangeRun::race_advice(Segment /*earlier*/, bool /*is_scratch*/) const {
  return "On a GPU iterations run at the same time, so updates get lost and reads see old or new "
         "values by chance. Use an atomic, a reduction, or a second View for the results.";
}

void RangeRun::yield() {
  if (is_alone()) return;
  auto& worker = static_cast<Worker&>(*actor);
  end_unit(worker.segment + 1);
  const Unit own = unit;
  worker.is_parked = true;
  parked_.push_back(&worker);
  Fibre::suspend();
  unit = own;
}

RangeRun::Worker& RangeRun::next_worker() {
  if (next_turn_ == grid_.threads() || parked_.size() == max_workers) {
    Worker& worker = *parked_.front();
    parked_.pop_front();
    worker.is_parked = false;
    return worker;
  }
  if (idle_.empty()) {
    idle_.push_back(&workers_.emplace_back());
    workers_.back().number = workers_.size() - 1;
  }
  Worker& worker = *idle_.back();
  idle_.pop_back();
  worker.fibre.prepare(
      Fibre::Size::whole_kernel, [](void* run) { static_cast<RangeRun*>(run)->iterate(); }, this);
  return worker;
}

void RangeRun::run_pass() {
  for (next_turn_ = 0; next_turn_ < grid_.threads() || !parked_.empty();) {
    Worker& worker = next_worker();
    actor = &worker;
    worker.fibre.resume();
    if (!worker.is_parked) idle_.push_back(&worker);  // It is done, or has been abandoned.
  }
  ++passes_;
}

void RangeRun::iterate() {
  auto& worker = static_cast<Worker&>(*actor);
  const std::uint64_t threads = grid_.threads();
  const std::uint64_t salt = (2 * operation.number) + passes_;
  const NearShuffle warps(threads / warp_size, salt);
  // A launch of less than a warp is shuffled too.
  const auto length = static_cast<std::uint64_t>(launch.indices.upper[0] - launch.indices.lower[0]);
  const std::uint64_t width =
      launch.policy == PolicyKind::range ? std::min<std::uint64_t>(length, warp_size) : warp_size;
  const Shuffle lane_order(width, salt);
  std::array<std::uint64_t, warp_size> lanes{};
  for (std::uint64_t k = 0; k < width; ++k) lanes[k] = lane_order[k];

  WorkItem item;
  std::uint64_t warp_turn = threads;
  std::uint64_t warp_begin = 0;
  while (next_turn_ < threads) {
    const std::uint64_t turn = next_turn_++;
    if (turn / warp_size != warp_turn) {
      warp_turn = turn / warp_size;
      warp_begin = warps[warp_turn] * warp_size;
      if (turn % warp_size == 0 && parked_.empty()) close_warps();
      if (turn % turns_between_beats == 0) note_progress(operation.name, turn, threads);
    }
    if (turn % warp_size >= width) continue;
    const std::uint64_t thread = warp_begin + lanes[turn % warp_size];
    if (!grid_.locate(thread, item.index)) continue;
    worker.restart(first_ + thread, thread);
    begin_unit(worker.segment);
    run_iteration(item, {turn, thread, worker.number});
    end_unit(worker.segment + 1);
  }
}

std::unique_ptr<Execution> make_range_run(Operation& operation, const Launch& launch,
                                          const std::vector<std::byte>& closure) {
  if (launch.pattern == Pattern::scan) return make_scan_run(operation, launch, closure);
  if (launch.pattern == Pattern::reduce)
    return std::make_unique<ReduceRun>(operation, launch, closure);
  return std::make_unique<RangeRun>(operation, launch, closure, 0);
}

}  // namespace dojo::sim::detail
