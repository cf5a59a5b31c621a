#include "detection/atomic_steps.hpp"

#include <cstring>
#include <unordered_map>
#include <utility>

#include "core/text.hpp"
#include "reporting/naming.hpp"
#include "reporting/report.hpp"

namespace dojo::sim::detail {
namespace {

/// A store that has followed a load of the same word. Teams, and iterations that are far apart,
/// never overlap here, so the next one to load the word is given what was there before.
struct Overwrite {
  std::uint64_t before;
  Segment unit;
};

struct Overwrites {
  std::unordered_map<Address, Overwrite> latest;
};

std::uint64_t word_at(Span bytes) {
  std::uint64_t word = 0;
  std::memcpy(&word, pointer_to(bytes.begin), bytes.size);
  return word;
}

void note_store_after_load(const KernelRun& run, Span bytes, SiteId site) {
  the<Overwrites>().latest[bytes.begin] = {word_at(bytes), run.unit.begin};
  if (word_at(bytes) == run.actor->loaded_word) return;
  suspect({text({run.operation.name, " loads from ", name_at(bytes.begin),
                 " and stores to it in two atomic steps, and overwrote what came between them"}),
           {run.place(site)},
           "On a GPU other threads run between two atomic operations, so updates get lost. Make it "
           "one step, such as atomic_add or += on an Atomic View, or retry with "
           "atomic_compare_exchange."});
}

/// An operation that takes effect only if the word still suits it makes up for a stale first look.
void excuse_first_guess(KernelRun& run, Allocation& allocation, Span bytes) {
  const Cell cell = allocation.shadow[allocation.cells(bytes).front()];
  for (const Access read : {cell.first_read, cell.latest_read}) {
    if (read.segment == run.actor->segment && !read.is_atomic)
      run.loads_beside_atomics[read.site].reset();
  }
}

}  // namespace

void before_atomic(KernelRun& run, Allocation& allocation, Span bytes, SiteId site) {
  const SiteTraits traits = traits_of(site);
  Actor& actor = *run.actor;
  if (traits.is_conditional) excuse_first_guess(run, allocation, bytes);
  // One call of Kokkos's may take several instructions.
  const Address previous = std::exchange(actor.atomic_call, traits.user_call);
  if (previous != 0 && previous != traits.user_call && actor.turns_to_give > 0 &&
      !traits.is_container && !traits.is_generator) {
    --actor.turns_to_give;
    run.yield();
  }
  if (bytes.size > sizeof(std::uint64_t)) return;

  if (traits.is_load) {
    actor.loaded = bytes.begin;
    actor.loaded_word = word_at(bytes);
    return;
  }
  if (std::exchange(actor.loaded, 0) == bytes.begin && traits.is_store) {
    note_store_after_load(run, bytes, site);
  } else if (auto& latest = the<Overwrites>().latest; !latest.empty()) {
    latest.erase(bytes.begin);
  }
  if (!traits.is_store && allocation.kind != MemoryKind::scratch) run.unit.has_seen_others = true;
}

void maybe_load_earlier(Span bytes, void* value) {
  const ModeScope mode(Mode::runtime);
  const KernelRun& run = *running_kernel;
  auto& latest = the<Overwrites>().latest;
  const auto found = latest.find(bytes.begin);
  if (found == latest.end()) return;
  // Only once, so that a loop which waits for the store comes to see it.
  const Overwrite store = latest.extract(found).mapped();
  if (run.actor->loaded != bytes.begin || store.unit == run.unit.begin ||
      run.unit.has_seen_others || run.is_alone() ||
      allocation_near(bytes.begin)->kind == MemoryKind::scratch) {
    return;
  }
  run.actor->loaded_word = store.before;
  std::memcpy(value, &store.before, bytes.size);
}

void forget_atomic_steps() { the<Overwrites>().latest = {}; }

}  // namespace dojo::sim::detail
