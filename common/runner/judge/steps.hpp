/// @file
/// The gate through which every compile, link and run of a student's code passes.
#pragma once

#include "runner/compile/toolchain.hpp"
#include "runner/course/course.hpp"
#include "runner/judge/options.hpp"
#include "runner/verdict/verdict.hpp"

namespace dojo {

/// One exercise being judged on one backend.
struct Trial {
  const Toolchain& toolchain;   ///< What builds it.
  const Backend& backend;       ///< Where it runs.
  const Exercise& exercise;     ///< What it answers.
  const JudgeOptions& options;  ///< The caller's choices.

  /// The limits on @p step on this backend.
  [[nodiscard]] Limits limits(Step step) const;

  /// Runs @p command as @p step in @p folder, within limits and containment.
  [[nodiscard]] ProcessResult execute(Step step, Command command, const fs::path& folder) const;
};

/// The variables that keep a Kokkos program to a few threads which do not spin.
std::map<std::string, std::string> thread_environment();

/// The status of an answer whose process was cut short in the way of @p ending.
Status status_of(Ending ending);

}  // namespace dojo
