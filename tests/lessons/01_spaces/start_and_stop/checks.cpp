#include <dojo/backend.hpp>
#include <functional>

namespace answer {

void start_and_stop(int argc, char** argv, const std::function<void()>& work)
    DOJO_ADAPTER({ ::start_and_stop(argc, argv, [&](const auto& /*numbers*/) { work(); }); });

}  // namespace answer

#include <array>
#include <cstdlib>
#include <dojo/checks.hpp>
#include <iostream>
#include <string>

using namespace dojo::check;

namespace {

const bool answer_starts_kokkos = leave_kokkos_to_the_answer();

/// Kokkos 4 refuses a View in the same words before its start and after its end. This tells which.
constexpr const char* stop_notice = "Kokkos is being stopped.\n";

/// Runs the answer, and returns a word for each thing that it got right.
std::string observe_program() {
  // Otherwise the environment could say what only the command line should.
  unsetenv("KOKKOS_DISABLE_WARNINGS");
  std::string program = "start_and_stop";
  std::string option = "--kokkos-disable-warnings";
  std::array<char*, 3> argv{program.data(), option.data(), nullptr};
  std::string seen;
  Kokkos::push_finalize_hook([] { std::cerr << stop_notice; });
  answer::start_and_stop(2, argv.data(), [&] {
    if (Kokkos::is_initialized()) seen += "worked ";
    if (!Kokkos::show_warnings()) seen += "read_options ";
  });
  return Kokkos::is_finalized() ? seen + "stopped" : seen;
}

const ChildOutcome& program_outcome() {
  static const ChildOutcome outcome = in_child_process(observe_program);
  return outcome;
}

bool observed(const char* word) {
  return program_outcome().returned.find(word) != std::string::npos;
}

bool kokkos_said(const char* words) {
  return program_outcome().errors.find(words) != std::string::npos;
}

/// Puts Kokkos's reason for ending the program, whose wording differs by version, in the lesson's
/// words.
Result program_ran_to_its_end() {
  if (program_outcome().finished) return testing::AssertionSuccess();
  const bool not_running = kokkos_said("before initialize") || kokkos_said("uninitialized") ||
                           kokkos_said("not initialized");
  if (not_running && !kokkos_said(stop_notice)) {
    return testing::AssertionFailure()
           << "Kokkos is not running yet when the View \"numbers\" is made. Start it first, with "
              "Kokkos::ScopeGuard or Kokkos::initialize.";
  }
  if (kokkos_said("deallocated after")) {
    return testing::AssertionFailure()
           << "Nearly there: a View was still alive when Kokkos stopped. A variable lives until "
              "the closing brace of its block, so that brace must come before Kokkos::finalize. "
              "With a ScopeGuard, call no finalize at all.";
  }
  if (not_running || kokkos_said("constructed after finalize")) {
    return testing::AssertionFailure()
           << "Kokkos had already stopped when the View was made. Stop it last. A ScopeGuard "
              "needs a variable name, or it is gone at the end of its own line.";
  }
  const std::string& errors = program_outcome().errors;
  return testing::AssertionFailure()
         << "The program ended early. Kokkos is started once and stopped once, either by a "
            "ScopeGuard or by initialize and finalize.\n"
         << errors.substr(0, errors.find("Backtrace"));
}

}  // namespace

TEST(StartAndStop, works_while_kokkos_runs) {
  if (program_outcome().returned.empty()) {
    DOJO_ASSERT(program_ran_to_its_end());
  }
  DOJO_EXPECT(observed("worked")) << "`work(numbers)` should be called while Kokkos is running.";
}

TEST(StartAndStop, stops_kokkos_last) {
  DOJO_ASSERT(observed("stopped") || !observed("worked"))
      << "Kokkos was started, and never stopped. Every Kokkos::initialize needs its "
         "Kokkos::finalize.";
  DOJO_ASSERT(program_ran_to_its_end());
  DOJO_EXPECT(observed("stopped")) << "Kokkos should be stopped before the function ends.";
}

TEST(StartAndStop, hands_kokkos_the_command_line) {
  if (program_outcome().returned.empty()) {
    DOJO_ASSERT(program_ran_to_its_end());
  }
  DOJO_EXPECT(observed("read_options"))
      << "Kokkos did not see the command line. Start it with `argc` and `argv`, so that options "
         "such as --kokkos-num-threads=4 reach it.";
}
