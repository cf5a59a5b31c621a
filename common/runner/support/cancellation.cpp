#include "runner/support/cancellation.hpp"

#include <csignal>
#include <cstdio>
#include <initializer_list>

namespace dojo {
namespace {

std::atomic<int> signal_seen{0};

void note_signal(int number) { signal_seen = number; }

}  // namespace

void cancel_on_signals() {
  for (const int number : {SIGINT, SIGTERM, SIGHUP, SIGQUIT}) {
    struct sigaction action{};
    sigaction(number, nullptr, &action);
    if (number == SIGHUP && action.sa_handler == SIG_IGN) continue;  // Started under nohup.
    action = {};
    action.sa_handler = note_signal;
    sigaction(number, &action, nullptr);
  }
}

int caught_signal() { return signal_seen; }

void throw_if_cancelled(const Cancellation* cancellation) {
  if (signal_seen != 0 || (cancellation != nullptr && cancellation->requested())) throw Cancelled();
}

void die_by_caught_signal() {
  const int number = signal_seen;
  if (number == 0) return;
  std::fflush(nullptr);
  std::signal(number, SIG_DFL);
  std::raise(number);
}

}  // namespace dojo
