/// @file
/// Asking the source check, a program of its own, what a GPU compiler would make of a file.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "runner/compile/toolchain.hpp"
#include "runner/process/process.hpp"
#include "runner/verdict/verdict.hpp"

namespace dojo {

/// The name under which its findings stand among a backend's checks.
inline constexpr std::string_view source_check_name = "Source";

/// What the source check says of one file.
struct SourceReport {
  std::vector<Fault> faults;         ///< What fails a verdict. Each kind is a topic of its page.
  std::vector<Diagnostic> warnings;  ///< What nvcc only warns of, or only SYCL refuses.
  std::string failure;               ///< Why the check itself did not run to its end, if so.
};

/// The command that checks @p file, which is compiled with @p flags. Those that do not bear on the
/// text are ignored, so a whole compile command will do. Empty if this build has no source check.
std::vector<std::string> source_check_command(const Toolchain& toolchain, const std::string& file,
                                              const std::vector<std::string>& flags);

/// Reads what such a command did as @p process. With @p sycl, SYCL's rules are faults too.
SourceReport read_source_report(const ProcessResult& process, const Limits& limits, bool sycl);

/// Adds @p report to @p result, whose checks have run.
void add_source_report(BackendResult& result, const SourceReport& report);

}  // namespace dojo
