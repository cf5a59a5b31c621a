#include "work/kernel_run.hpp"

#include <algorithm>

#include "work/fibre.hpp"

namespace dojo::sim::detail {
namespace {

constexpr int max_turns_given = 16;

}  // namespace

void Actor::restart(Segment new_segment, std::uint64_t new_position) {
  segment = new_segment;
  position = new_position;
  nesting = 0;
  has_generator = false;
  open_atomic = 0;
  word_from_host = 0;
  idle_polls = 0;
  atomic_call = 0;
  turns_to_give = max_turns_given;
  loaded = 0;
  steps = 0;
  visits.clear();
}

KernelRun::KernelRun(Operation& queued, const Launch& kernel)
    : operation(queued),
      launch(kernel),
      is_kokkos_own(queued.name.starts_with("kernel \"Kokkos::View")) {
  running_kernel = this;
}

KernelRun::~KernelRun() { running_kernel = nullptr; }

bool KernelRun::follows(Segment earlier) const {
  if (earlier == actor->segment || is_alone()) return true;
  if (is_synchronised_with(earlier)) return true;
  if (std::binary_search(lone_segments_.begin(), lone_segments_.end(), earlier)) {
    return true;
  }
  const std::size_t offset = earlier - operation.first_segment;
  if (!unit.has_acquired) return false;
  return (earlier >= unit.begin && unit.has_published && launch.policy == PolicyKind::team) ||
         (offset < published_.size() && published_[offset]);
}

void KernelRun::abandon_actor(Finding unwritten_read) {
  if (!first_unwritten_read) first_unwritten_read = std::move(unwritten_read);
  actor = nullptr;
  Fibre::suspend();
  __builtin_unreachable();
}

void KernelRun::run_alone(const std::function<void()>& work) {
  lone_actor_.restart(reserve_segments(1), 0);
  actor = &lone_actor_;
  Fibre fibre;
  fibre.prepare(
      Fibre::Size::whole_kernel,
      [](void* function) { (*static_cast<const std::function<void()>*>(function))(); },
      const_cast<std::function<void()>*>(&work));
  fibre.resume();
  // Whatever comes later is ordered after it, as it is after the launch.
  lone_segments_.push_back(lone_actor_.segment);
}

void KernelRun::begin_unit(Segment begin) {
  unit = {.begin = begin};
  polls_in_vain = 0;
}

void KernelRun::end_unit(Segment end) {
  if (!unit.has_published) return;
  const Segment first = operation.first_segment;
  if (published_.size() < end - first) published_.resize(end - first);
  for (Segment segment = unit.begin; segment < end; ++segment) published_[segment - first] = true;
}

}  // namespace dojo::sim::detail
