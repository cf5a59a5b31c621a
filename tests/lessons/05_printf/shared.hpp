/// @file
/// What every printing exercise is judged on, besides its text.
#pragma once
#include <cstddef>
#include <dojo/checks.hpp>
#include <functional>

namespace dojo::check {

/// What one call printed, and what it asked of Kokkos.
struct PrintingCall {
  Printed printed;  ///< Its standard output.
  Events events;    ///< Its kernels, copies and fences.
};

/// Runs @p call, and notes both.
inline PrintingCall watch_printing(const std::function<void()>& call) {
  PrintingCall watched;
  watched.events = record([&] { watched.printed = printed_by(call); });
  return watched;
}

/// No line was still on its way when the call returned.
inline Result arrived_before_return(const Printed& printed) {
  if (printed.on_return.size() == printed.lines.size()) return testing::AssertionSuccess();
  return testing::AssertionFailure()
         << "Only " << printed.on_return.size() << " of " << printed.lines.size()
         << " lines had appeared when the function returned. A launch does not wait for its "
            "kernel, and a GPU hands over what was printed at a fence. ";
}

/// A kernel printed @p lines lines, each with one call. Only SimGpu can count the calls.
inline Result printed_in_kernel(const Events& events, [[maybe_unused]] std::size_t lines) {
  if (Result ran = computed_in_parallel(events); !ran) return ran;
#if DOJO_SIMULATED
  if (events.counters.printf_calls < lines) {
    return testing::AssertionFailure()
           << "The kernel called Kokkos::printf " << events.counters.printf_calls
           << " times, and should print " << lines << " lines itself. ";
  }
  if (events.counters.printf_calls > lines) {
    return testing::AssertionFailure() << "The kernel called Kokkos::printf "
                                       << events.counters.printf_calls << " times for " << lines
                                       << " lines. Print each line with one call: on a GPU, the "
                                          "text of other threads lands between two calls. ";
  }
#endif
  return testing::AssertionSuccess();
}

}  // namespace dojo::check
