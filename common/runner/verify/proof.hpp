/// @file
/// Proving that an exercise's checks pass what is right and catch what is wrong.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "runner/judge/judge.hpp"
#include "runner/verify/variants.hpp"

namespace dojo {

/// What became of one claim about an exercise.
struct Proof {
  /// The ways in which a proof can end.
  enum class Outcome {
    held,     ///< The claim is true.
    missed,   ///< It is not.
    skipped,  ///< This build cannot tell.
  };

  Outcome outcome = Outcome::held;  ///< How it ended.
  std::string remark;               ///< What was expected, or why it was skipped.
  std::optional<Result> result;     ///< What really happened.
};

/// Judges @p variant and compares the verdict with what its kind promises. A wrong answer or a
/// mutant is tried on one backend after another, SimGpu first, until it is caught.
Proof prove(const Judge& judge, const Exercise& exercise, const Variant& variant,
            JudgeOptions options);

/// Whether @p exercise has three hints for each task, two wrong answers and another right one.
Proof prove_completeness(const Exercise& exercise, const std::vector<Variant>& variants);

}  // namespace dojo
