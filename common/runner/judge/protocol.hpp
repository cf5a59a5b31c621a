/// @file
/// The report that a check executable writes to its channel.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "runner/verdict/verdict.hpp"

namespace dojo {

/// A check that was started.
struct ReportedCheck {
  CheckResult result;    ///< Its status is Status::not_run until it has ended or met a fault.
  bool skipped = false;  ///< It does not apply on this backend.
  bool done = false;     ///< It ran to its end.
};

/// What one run of a check executable proved.
struct Report {
  std::vector<std::string> plan;       ///< Every check, in order.
  std::optional<std::string> not_run;  ///< Why the backend cannot run here.
  std::vector<ReportedCheck> checks;   ///< Those that were started, in order.
  std::optional<Fault> stray_fault;    ///< A fault while no check was running.
  bool ended = false;                  ///< Kokkos was finalised.
};

/// A secret for one run, which marks the lines that the check library wrote.
std::string make_token();

/// Reads @p channel, ignoring every line that is unfinished or does not begin with @p token.
Report read_report(std::string_view channel, const std::string& token);

}  // namespace dojo
