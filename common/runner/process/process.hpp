/// @file
/// Running a command within limits, and leaving no process behind.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "runner/support/cancellation.hpp"
#include "runner/support/files.hpp"

namespace dojo {

/// Bytes in a mebibyte.
inline constexpr std::uint64_t mebibyte = std::uint64_t{1} << 20;

/// What a command may use, together with every process that it starts. Zero means no limit.
struct Limits {
  double cpu_seconds = 0;          ///< Processor time, over all threads.
  double wall_seconds = 0;         ///< Time on the clock.
  std::uint64_t memory_bytes = 0;  ///< Resident memory. Reserving address space is free.
  std::uint64_t output_bytes = 0;  ///< Standard output and error together.
  std::uint64_t file_bytes = 0;    ///< The size of any one file that it writes.
  unsigned processes = 0;          ///< Processes and threads alive at once.
};

/// A program to run, and how.
struct Command {
  std::vector<std::string> argv;  ///< The program, searched in `PATH`, and its arguments.
  fs::path folder;                ///< The working folder; empty for the caller's.
  std::map<std::string, std::string> environment;  ///< Variables to add or replace.
  bool inherit_environment = true;  ///< If false, #environment is all that the program gets.
  std::vector<std::string> hidden_variables;  ///< Prefixes of variables not to inherit.
  Limits limits;                              ///< None by default.

  /// Hands the caller's standard input, output and error to the program. Otherwise its input is
  /// empty and its output is captured.
  bool pass_through = false;

  /// If set, the program can read these few bytes from descriptor 3 and report on descriptor 4,
  /// and `DOJO_CHANNEL=3,4` tells it so. No other descriptor above 2 is inherited.
  std::optional<std::string> channel_input;

  /// Runs in the child, in #folder, just before `exec`. It must take no lock that another thread
  /// could have held at the fork. If it throws, the command ends as Ending::not_started.
  std::function<void()> before_exec;
};

/// How a command ended.
enum class Ending {
  exited,         ///< By itself; ProcessResult::code is its exit status.
  signalled,      ///< By the signal ProcessResult::code.
  cpu_limit,      ///< Over Limits::cpu_seconds.
  wall_limit,     ///< Over Limits::wall_seconds.
  memory_limit,   ///< Over Limits::memory_bytes.
  output_limit,   ///< Over Limits::output_bytes.
  file_limit,     ///< Over Limits::file_bytes.
  process_limit,  ///< Over Limits::processes.
  not_started,    ///< It could not be run; ProcessResult::output says why.
};

/// What came of a command.
struct ProcessResult {
  Ending ending = Ending::not_started;  ///< How it ended.
  int code = 0;                         ///< The exit status or the signal.
  std::string output;                   ///< Standard output and error, interleaved; raw bytes.
  std::string channel_output;           ///< What it wrote to descriptor 4.
  double cpu_seconds = 0;               ///< Processor time used.
  double wall_seconds = 0;              ///< Time on the clock.
  std::uint64_t peak_memory_bytes = 0;  ///< The most resident memory seen.

  /// Whether it exited with status 0.
  [[nodiscard]] bool succeeded() const { return ending == Ending::exited && code == 0; }
};

/// Runs @p command to its end. Whatever it started is dead on return, even in a session of its
/// own, and dies too if the caller is killed. Thread-safe. Throws Cancelled when asked to stop.
ProcessResult run_process(const Command& command, const Cancellation* cancellation = nullptr);

/// The ending that death by @p signal stands for: the kernel enforces two limits by signals.
Ending ending_by_signal(int signal);

/// Says how @p result ended, to follow a subject: "used more than 10 s of CPU time".
std::string describe_ending(const ProcessResult& result, const Limits& limits);

/// The executable called @p name in `PATH`, if there is one.
std::optional<fs::path> find_program(const std::string& name);

}  // namespace dojo
