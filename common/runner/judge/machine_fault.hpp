/// @file
/// Telling what the machine did to a step from what the answer did.
#pragma once

#include <string>

#include "runner/judge/options.hpp"

namespace dojo {

/// Why the machine, and not the answer, may have ended @p process, which ran as @p step within
/// @p limits. It follows a subject, as describe_ending() does. Empty if the answer is the cause.
std::string machine_fault(const ProcessResult& process, Step step, const Limits& limits);

}  // namespace dojo
