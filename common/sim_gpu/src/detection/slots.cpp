#include "detection/slots.hpp"

#include <algorithm>
#include <map>

#include "core/text.hpp"
#include "detection/host_access.hpp"
#include "detection/host_only.hpp"
#include "detection/memory_faults.hpp"
#include "reporting/report.hpp"

namespace dojo::sim::detail {
namespace {

// Threads that hold a slot across a barrier get this many turns to give it back.
constexpr int turns_to_wait = 64;

struct Slots {
  std::map<const int*, SiteId> taken_at;  // By lock. free_state clears a lock without telling us.
  std::size_t next_generator = 0;
  std::map<int, std::vector<bool>> tokens;
  int last_token_set = 0;
};

[[noreturn]] void fail_not_returned(const KernelRun& run, SiteId site) {
  fail(Kind::random_pool,
       {run.operation.name + " takes a generator from a random pool and never gives it back",
        {run.place(site)},
        "On a GPU the pool runs empty and the kernel hangs; a CPU repeats the same numbers. Call "
        "pool.free_state(generator) on every path out of the kernel."});
}

}  // namespace

int acquire_generator(int* locks, std::size_t stride, std::size_t count) {
  const ModeScope mode(Mode::runtime);
  if (mode.before() != Mode::kernel) {
    fail_host_on_device(address_of(locks), "took a generator from", "a random pool on the device");
  }
  KernelRun& run = *running_kernel;
  const SiteId site = kernel_site(DOJO_SIM_CALLER());
  if (count == 0) fail_null_access(run, site);
  auto& slots = the<Slots>();
  for (int turn = 0; turn < turns_to_wait; ++turn) {
    for (std::size_t tried = 0; tried < count; ++tried) {
      const std::size_t slot = slots.next_generator++ % count;
      int& lock = locks[slot * stride];
      if (lock != 0) continue;
      lock = 1;
      slots.taken_at[&lock] = site;
      run.actor->has_generator = true;
      run.actor->turns_to_give = 0;
      return static_cast<int>(slot);
    }
    run.yield();
  }
  if (run.first_unwritten_read) fail(Kind::bad_memory, *run.first_unwritten_read);
  fail_not_returned(run, site);
}

void check_slots_returned(const KernelRun& run) {
  auto& slots = the<Slots>();
  for (const auto& [lock, site] : slots.taken_at) {
    if (*lock != 0) fail_not_returned(run, site);
  }
  slots.taken_at.clear();
  slots.next_generator = 0;
  slots.tokens.clear();
}

int new_token_set() {
  const HostCall call("made a UniqueToken");
  return ++the<Slots>().last_token_set;
}

int acquire_token(int set, int count) {
  const ModeScope mode(Mode::runtime);
  if (mode.before() != Mode::kernel) return 0;
  KernelRun& run = *running_kernel;
  std::vector<bool>& is_taken = the<Slots>().tokens[set];
  is_taken.resize(count);
  run.unit.has_acquired = true;
  run.unit.has_seen_others = true;
  for (int turn = 0; turn < turns_to_wait; ++turn) {
    if (const auto free = std::find(is_taken.begin(), is_taken.end(), false);
        free != is_taken.end()) {
      *free = true;
      run.actor->turns_to_give = 0;
      return static_cast<int>(free - is_taken.begin());
    }
    run.yield();
  }
  fail(Kind::random_pool,
       {text({run.operation.name, " holds all ", count, " unique tokens and wants another"}),
        {run.place(current_site())},
        "On a GPU the kernel hangs. Call release on every token that is acquired."});
}

void release_token(int set, int token) {
  const ModeScope mode(Mode::runtime);
  if (mode.before() != Mode::kernel) return;
  std::vector<bool>& is_taken = the<Slots>().tokens[set];
  if (static_cast<std::size_t>(token) < is_taken.size()) is_taken[token] = false;
  running_kernel->unit.has_published = true;
}

}  // namespace dojo::sim::detail
