#include <dojo/checks/technique.hpp>

namespace dojo::check {

Result ran_on_given_space(const Events& events) {
  if (events.kernels.empty()) {
    return testing::AssertionFailure() << "No kernel was launched. The work belongs in a parallel "
                                          "kernel on the given execution "
                                          "space; an ordinary loop runs on one host thread. ";
  }
  for (const Kernel& kernel : events.kernels) {
    if (kernel.on_given_space) continue;
    return testing::AssertionFailure()
           << "The kernel \"" << kernel.label << "\" did not run on " << backend_name
           << ", the space it was given. A policy that names no space, or a bare count, lands on "
              "the default one ("
           << Kokkos::DefaultExecutionSpace::name()
           << "). Name the space, as in Kokkos::RangePolicy<ExecSpace>(0, n). ";
  }
  return testing::AssertionSuccess();
}

Result computed_on_device(const Events& events) {
  if (Result ran = ran_on_given_space(events); !ran) return ran;
  // A reduction's result may come back through a View of a few numbers.
  constexpr std::uint64_t few_numbers = 32;
  for (const Copy& copy : events.copies) {
    const bool crossed =
        copy.direction == Copy::Direction::to_device || copy.direction == Copy::Direction::to_host;
    if (!crossed || copy.bytes <= few_numbers) continue;
    return testing::AssertionFailure()
           << "\"" << copy.from_label << "\" was copied to the "
           << (copy.direction == Copy::Direction::to_host ? "host" : "device")
           << ". The kernel should do this work where the data lives, with no transfer. ";
  }
  return testing::AssertionSuccess();
}

Result computed_in_parallel(const Events& events) {
  if (Result computed = computed_on_device(events); !computed) return computed;
#if DOJO_SIMULATED
  const sim::Counters& counts = events.counters;
  const std::uint64_t all = counts.loads + counts.stores + counts.atomics;
  constexpr std::uint64_t long_loop = 48;  // A small input may well fall to one thread.
  if (counts.busiest_thread >= long_loop && counts.busiest_thread * 5 > all * 2) {
    return testing::AssertionFailure()
           << "One thread made " << counts.busiest_thread << " of the " << all
           << " accesses to memory. A single thread of a GPU is slower than a CPU: launch one "
              "iteration for each element, in place of a loop inside the kernel. ";
  }
#endif
  return testing::AssertionSuccess();
}

Result transferred_at_most(const Events& events, int to_device, int to_host) {
  const int up = events.count(Copy::Direction::to_device);
  const int down = events.count(Copy::Direction::to_host);
  if (up <= to_device && down <= to_host) return testing::AssertionSuccess();
  return testing::AssertionFailure()
         << "There were " << up << " copies to the device and " << down << " to the host, where "
         << to_device << " and " << to_host << " are enough. ";
}

Result copied_nothing(const Events& events) {
  if (!events.allocations.empty()) {
    return testing::AssertionFailure() << "The View \"" << events.allocations.front().label
                                       << "\" was allocated, where no new memory is needed. ";
  }
  if (!events.copies.empty()) {
    return testing::AssertionFailure()
           << "Data was copied into \"" << events.copies.front().to_label
           << "\", where no copy is needed. ";
  }
  return testing::AssertionSuccess();
}

Result used_scratch([[maybe_unused]] const Events& events) {
#if DOJO_SIMULATED
  if (events.counters.scratch_stores == 0 || events.counters.scratch_loads == 0) {
    return testing::AssertionFailure() << "No data went through scratch memory: the kernel should "
                                          "write it there, and read it back. ";
  }
#endif
  return testing::AssertionSuccess();
}

}  // namespace dojo::check
