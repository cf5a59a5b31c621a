#include "scheduling/execution.hpp"

#include <algorithm>
#include <cstring>

#include "detection/atomic_steps.hpp"
#include "detection/equal_stores.hpp"
#include "detection/function_pointers.hpp"
#include "detection/host_only.hpp"
#include "detection/kernel_access.hpp"
#include "detection/side_branches.hpp"
#include "detection/slots.hpp"
#include "detection/virtual_calls.hpp"
#include "reporting/counting.hpp"
#include "reporting/report.hpp"

namespace dojo::sim::detail {

namespace {

constexpr std::size_t closure_alignment = 256;

std::size_t round_up(std::size_t bytes, std::size_t unit) {
  return (bytes + unit - 1) / unit * unit;
}

}  // namespace

Execution::Execution(Operation& queued, const Launch& kernel, const std::vector<std::byte>& closure,
                     std::size_t partial_count)
    : KernelRun(queued, kernel),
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
}

Execution::~Execution() {
  restore_function_pointers();
  forget_atomic_steps();
  this_thread.arguments = {};
  this_thread.partials = {};
}

void Execution::run() {
  const KernelTraps traps;
  const bool was_counting_views = launch.count_views(false);
  begin_counting(*this);
  run_all();
  warn_of_equal_stores();
  for (const auto& [site, race] : loads_beside_atomics) {
    if (race) fail(Kind::race, *race);
  }
  if (launch.pattern != Pattern::for_each && !first_unwritten_read) store_result();
  if (first_unwritten_read) fail(Kind::bad_memory, *first_unwritten_read);
  check_slots_returned(*this);
  suspect_skipped_branches(*this);
  end_counting(*this);
  launch.count_views(was_counting_views);
  if (may_be_met(operation)) return;
  // Nothing can race with these accesses any more. The writes may still tell data from poison.
  for (Allocation* view : touched) {
    view->shadow.shrink(!view->may_hold_poison && view->host_bytes.size == 0);
  }
}

void Execution::store_result() {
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

void* Execution::partial(std::size_t k) const {
  return closure_ + closure_stride_ + (k * partial_stride_);
}

void Execution::call_body(const WorkItem& item, void* value) const {
  try {
    const ModeScope mode(Mode::kernel);
    launch.body(closure_, item, value);
  } catch (...) {
    fail_host_only("let an exception escape", "A GPU has no exceptions. Use Kokkos::abort.");
  }
}

void Execution::init(void* value) const {
  const ModeScope mode(Mode::kernel);
  launch.reducer.init(closure_, value);
}

void Execution::join(void* into, const void* from) const {
  const ModeScope mode(Mode::kernel);
  launch.reducer.join(closure_, into, from);
}

}  // namespace dojo::sim::detail
