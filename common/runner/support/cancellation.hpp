/// @file
/// Stopping work early, on request or on a signal.
#pragma once

#include <atomic>
#include <exception>

namespace dojo {

/// Thrown by work that was asked to stop. Its processes and scratch folders are gone by the time
/// it is caught.
class Cancelled : public std::exception {
 public:
  /// A fixed description.
  [[nodiscard]] const char* what() const noexcept override { return "cancelled"; }
};

/// A request to stop that one thread makes and others see.
class Cancellation {
 public:
  /// Asks the work to stop.
  void request() { requested_ = true; }
  /// Whether the work was asked to stop.
  [[nodiscard]] bool requested() const { return requested_; }

 private:
  std::atomic<bool> requested_{false};
};

/// Makes SIGINT, SIGTERM, SIGHUP and SIGQUIT cancel all running work, so that destructors can tidy
/// up. Blocking reads fail with EINTR then.
void cancel_on_signals();

/// The signal that cancel_on_signals() has caught, or 0.
int caught_signal();

/// Throws Cancelled if a signal was caught or @p cancellation, which may be null, was requested.
void throw_if_cancelled(const Cancellation* cancellation = nullptr);

/// Ends the program by the caught signal, as its parent expects. Returns if none was caught.
void die_by_caught_signal();

}  // namespace dojo
