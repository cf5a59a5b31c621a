#include "scheduling/kernel_run.hpp"

#include <algorithm>
#include <cstring>

#include "detection/atomic_steps.hpp"
#include "detection/counting.hpp"
#include "detection/function_pointers.hpp"
#include "detection/host_only.hpp"
#include "detection/kernel_access.hpp"
#include "detection/side_branches.hpp"
#include "detection/slots.hpp"
#include "detection/virtual_calls.hpp"
#include "kokkos/glue.hpp"
#include "scheduling/fibre.hpp"

namespace dojo::sim::detail {
namespace {

constexpr std::size_t closure_alignment = 256;
constexpr int max_turns_given = 16;

std::size_t round_up(std::size_t bytes, std::size_t unit) {
  return (bytes + unit - 1) / unit * unit;
}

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

KernelRun::KernelRun(Operation& queued, const Launch& kernel, const std::vector<std::byte>& closure,
                     std::size_t partial_count)
    : operation(queued),
      launch(kernel),
      is_kokkos_own(queued.name.starts_with("kernel \"Kokkos::View")),
      closure_stride_(round_up(closure.size(), closure_alignment)),
      partial_stride_(kernel.reducer.value_bytes) {
  const std::size_t bytes = closure_stride_ + ((partial_count + 1) * partial_stride_);
  storage_.resize(bytes + closure_alignment);
  closure_ = pointer_to<std::byte>(round_up(address_of(storage_.data()), closure_alignment));
  std::copy(closure.begin(), closure.end(), closure_);
  hide_virtual_tables({address_of(closure_), closure.size()});
  hide_function_pointers({address_of(closure_), closure.size()});
  this_thread.arguments = {address_of(closure_), bytes};
  this_thread.partials = {address_of(partial(0)), bytes - closure_stride_};
  running_kernel = this;
}

KernelRun::~KernelRun() {
  restore_function_pointers();
  forget_atomic_steps();
  this_thread.arguments = {};
  this_thread.partials = {};
  running_kernel = nullptr;
}

void KernelRun::run() {
  const KernelTraps traps;
  const ViewCountingPause pause;
  begin_counting(*this);
  run_all();
  if (launch.pattern != Pattern::for_each && !first_unwritten_read) store_result();
  if (first_unwritten_read) fail(Kind::bad_memory, *first_unwritten_read);
  check_slots_returned(*this);
  suspect_skipped_branches(*this);
  for (const auto& [kind, finding] : unportable_uses_) object_to(kind, finding);
  end_counting(*this);
  if (may_be_met(operation)) return;
  // Nothing can race with these accesses any more. The writes may still tell data from poison.
  for (Allocation* view : touched) {
    view->shadow.shrink(!view->may_hold_poison && view->host_bytes.size == 0);
  }
}

void KernelRun::store_result() {
  run_alone([this] {
    if (launch.pattern == Pattern::reduce) {
      const ModeScope mode(Mode::kernel);
      launch.reducer.finish(closure_, partial(0));
    }
    if (launch.result == nullptr) return;
    const Span result{address_of(launch.result), launch.reducer.value_bytes};
    if (allocation_near(result.begin) != nullptr) check_result_store(result, operation.queued_at);
    std::memcpy(launch.result, partial(0), result.size);
  });
}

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

void KernelRun::note_unportable(Kind kind, Finding finding) {
  const auto is_same = [&](const auto& use) { return use.second.headline == finding.headline; };
  if (std::ranges::any_of(unportable_uses_, is_same)) return;
  unportable_uses_.emplace_back(kind, std::move(finding));
}

void KernelRun::abandon_actor(Finding unwritten_read) {
  if (!first_unwritten_read) first_unwritten_read = std::move(unwritten_read);
  actor = nullptr;
  Fibre::suspend();
  __builtin_unreachable();
}

void* KernelRun::partial(std::size_t k) const {
  return closure_ + closure_stride_ + (k * partial_stride_);
}

void KernelRun::call_body(const WorkItem& item, void* value) const {
  try {
    const ModeScope mode(Mode::kernel);
    launch.body(closure_, item, value);
  } catch (...) {
    fail_host_only("let an exception escape", "A GPU has no exceptions. Use Kokkos::abort.");
  }
}

void KernelRun::init(void* value) const {
  const ModeScope mode(Mode::kernel);
  launch.reducer.init(closure_, value);
}

void KernelRun::join(void* into, const void* from) const {
  const ModeScope mode(Mode::kernel);
  launch.reducer.join(closure_, into, from);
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
