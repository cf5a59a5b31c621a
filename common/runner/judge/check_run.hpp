/// @file
/// Running a check executable until every check has a verdict.
#pragma once

#include <string_view>

#include "runner/judge/steps.hpp"

namespace dojo {

/// The check that stands for whatever goes wrong before the first check or after the last.
inline constexpr std::string_view whole_program_check = "Program.starts_and_ends_cleanly";

/// Runs @p executable, and again past each check that ends it. A check passes only if it was
/// planned, started and finished under the run's token.
BackendResult run_checks(const Trial& trial, const fs::path& executable);

}  // namespace dojo
