/// @file
/// Getting a verdict for each distinct answer that has none yet.
#pragma once

#include <string>
#include <vector>

#include "grading/record/store.hpp"
#include "grading/run/examiner.hpp"
#include "grading/run/progress.hpp"

namespace dojo::grading {

/// What judging a class works with.
struct Judging {
  const Assignment& assignment;  ///< The exercises, limits and hidden checks.
  const Examiner& examiner;      ///< Gives the verdicts.
  const Store& store;  ///< Holds the answers, and takes each verdict as soon as it is known.
  const Log& log;      ///< Shows the progress.
  unsigned jobs = 1;   ///< Answers that are judged at once.
  bool check_reference = true;  ///< Whether each exercise's solution is judged first.
};

/// Judges what @p record lacks, and completes its one run and its notes. An answer that ran out of
/// time on the clock, or met a fault of the machine, is tried again alone. Throws UserError if a
/// reference solution does not pass, or if no GPU is there to stand in for SimGpu, since no
/// student's verdict could then be trusted.
void judge_class(const Judging& judging, ClassRecord& record);

}  // namespace dojo::grading
