/// @file
/// The process that stands between dojo and a command. It adopts the command's orphans, holds them
/// all to the limits, and kills them when the command ends or dojo does, by whatever cause.
#pragma once

#include <array>
#include <cstdint>

#include "runner/process/process.hpp"

namespace dojo {

/// The supervisor's descriptors, each under the number that it has there.
enum Slot : std::uint8_t {
  slot_input,        ///< The command's standard input.
  slot_output,       ///< Its standard output.
  slot_error,        ///< Its standard error.
  slot_channel_in,   ///< What it reads as descriptor 3.
  slot_channel_out,  ///< What it writes as descriptor 4.
  slot_start_error,  ///< Takes the reason if it cannot be started.
  slot_lifeline,     ///< Reaches its end when dojo wants the command dead, or has died.
  slot_report,       ///< Takes one SupervisorReport.
  slot_count,        ///< How many slots there are.
};

/// What the supervisor tells dojo once every process is gone.
struct SupervisorReport {
  Ending ending = Ending::not_started;  ///< How the command ended.
  int code = 0;                         ///< Its exit status or signal.
  double cpu_seconds = 0;               ///< Of the whole tree.
  std::uint64_t peak_memory_bytes = 0;  ///< Of the whole tree.
};

/// Becomes the supervisor of @p command; to be called after `fork`, with all signals blocked.
/// @p command has its program resolved and its whole environment spelt out. @p descriptors holds
/// one for each Slot, or -1.
[[noreturn]] void supervise(const Command& command, std::array<int, slot_count> descriptors);

}  // namespace dojo
