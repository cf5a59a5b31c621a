/// @file
/// Matchers on the use of teams. Only SimGpu can judge that: elsewhere they ask for a kernel alone.
#pragma once
#include <cstdint>
#include <dojo/checks.hpp>

namespace dojo::check {

/// Teams did the work on the device, and Kokkos chose their size.
inline Result worked_in_teams(const Events& events) {
  if (Result ran = computed_in_parallel(events); !ran) return ran;
#if DOJO_SIMULATED
  if (events.counters.team_launches == 0) {
    return testing::AssertionFailure() << "No kernel was launched with a Kokkos::TeamPolicy. ";
  }
  // SimGpu never chooses fewer. A fixed size of this many or more is refused by the host backend.
  constexpr std::uint64_t smallest_automatic_team = 32;
  if (events.counters.largest_team < smallest_automatic_team) {
    return testing::AssertionFailure() << "The team size is " << events.counters.largest_team
                                       << ", which leaves most of a GPU idle. No fixed size suits "
                                          "every backend: let Kokkos::AUTO choose. ";
  }
#endif
  return testing::AssertionSuccess();
}

/// Every one of @p elements numbers was written to scratch memory, and scratch was read again.
inline Result staged_in_scratch(const Events& events, [[maybe_unused]] std::uint64_t elements) {
  if (Result used = used_scratch(events); !used) return used;
#if DOJO_SIMULATED
  if (events.counters.scratch_stores < elements) {
    return testing::AssertionFailure()
           << "Scratch memory was written " << events.counters.scratch_stores << " times, and "
           << elements << " numbers should pass through it. ";
  }
#endif
  return testing::AssertionSuccess();
}

}  // namespace dojo::check
