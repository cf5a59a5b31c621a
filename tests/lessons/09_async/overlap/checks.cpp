#include <dojo/backend.hpp>
#include <vector>

namespace answer {

std::vector<double> square_in_chunks(const std::vector<double>& values, int chunk_size)
    DOJO_ADAPTER({ return ::square_in_chunks<dojo::Exec, dojo::PinnedSpace>(values, chunk_size); });

}  // namespace answer

#include <algorithm>
#include <dojo/checks.hpp>

#include "pinned_copies.hpp"

using namespace dojo::check;

namespace {

constexpr int chunk_count = 5;

void square_five_chunks() { answer::square_in_chunks(random_doubles(97), 20); }

Events record_five_chunks() { return record(square_five_chunks); }

Result has_a_kernel_per_chunk(const Events& events) {
  if (Result ran = ran_on_given_space(events); !ran) return ran;
  if (events.kernels.size() == chunk_count) return testing::AssertionSuccess();
  return testing::AssertionFailure()
         << "97 values in chunks of 20 need five kernels, one for each chunk, but "
         << events.kernels.size() << " ran.";
}

}  // namespace

TEST(Overlap, squares_every_value) {
  for (const int n : sizes) {
    for (const int chunk_size : {n / 3 + 1, 43}) {
      SCOPED_TRACE("n = " + std::to_string(n) + ", chunk_size = " + std::to_string(chunk_size));
      const auto values = random_doubles(n);
      auto expected = values;
      for (double& value : expected) value *= value;
      DOJO_ASSERT(same_values("squares", answer::square_in_chunks(values, chunk_size), expected));
    }
  }
}

TEST(Overlap, gives_the_chunks_to_two_instances_in_turn) {
  const Events events = record_five_chunks();
  DOJO_ASSERT(has_a_kernel_per_chunk(events));
  // A host backend reports the same number for all of its instances.
  if (!separate_memory) return;
  for (int chunk = 1; chunk < chunk_count; ++chunk) {
    DOJO_ASSERT(events.kernels[chunk].instance != events.kernels[chunk - 1].instance)
        << "The kernels of chunks " << chunk - 1 << " and " << chunk
        << " went to the same instance, which does one thing at a time. Make two with "
           "partition_space, and pass one to each policy.";
  }
}

TEST(Overlap, queues_everything_before_it_waits) {
  if (!separate_memory) GTEST_SKIP();
  const Events events = record_five_chunks();
  DOJO_ASSERT(events.count(Copy::Direction::to_device) >= chunk_count &&
              events.count(Copy::Direction::to_host) >= chunk_count)
      << "Each chunk needs its own copy to the device and its own copy back, or there is nothing "
         "to overlap.";
  DOJO_ASSERT(has_a_kernel_per_chunk(events));
  const auto first = std::find_if(events.copies.begin(), events.copies.end(), [](const Copy& copy) {
    return copy.direction == Copy::Direction::to_device;
  });
  const auto last =
      std::find_if(events.copies.rbegin(), events.copies.rend(),
                   [](const Copy& copy) { return copy.direction == Copy::Direction::to_host; });
  for (const Fence& fence : events.fences) {
    if (fence.order < first->order || fence.order > last->order) continue;
    DOJO_ASSERT(!fence.by_answer)
        << "A fence made the host wait before the last chunk was queued. An instance keeps its own "
           "work in order, so fence only at the end.";
    DOJO_ASSERT(!fence.global)
        << "Kokkos waited for all instances before the last chunk was queued. A deep_copy does "
           "that unless an instance is its first argument, and so may allocating or freeing a "
           "View.";
  }
}

TEST(Overlap, stages_in_pinned_memory) {
  if (!separate_memory) GTEST_SKIP();
  const Events events = record_five_chunks();
  DOJO_ASSERT(
      std::any_of(events.allocations.begin(), events.allocations.end(),
                  [](const Allocation& made) { return made.space == dojo::PinnedSpace::name(); }))
      << "No View was allocated in PinnedSpace. A copy to or from ordinary host memory holds up "
         "the host.";

  const PinnedCopies pinned = count_pinned_copies(square_five_chunks);
  DOJO_ASSERT(pinned.sources >= events.count(Copy::Direction::to_device))
      << "A copy to the device started from ordinary host memory, which holds up the host. Put the "
         "values into the pinned View first.";
  DOJO_ASSERT(pinned.targets >= events.count(Copy::Direction::to_host))
      << "A copy from the device went to ordinary host memory, which holds up the host. Copy into "
         "the pinned View, and fill the vector after the last fence.";
}

#if DOJO_SIMULATED
TEST(Overlap, gives_the_light_weight_hint) {
  const Events events = record_five_chunks();
  DOJO_ASSERT(has_a_kernel_per_chunk(events));
  DOJO_EXPECT(events.counters.light_weight_launches >= chunk_count)
      << "Of five kernels, " << events.counters.light_weight_launches
      << " had the light-weight hint. require() returns a new policy: launch with that one.";
}
#endif
