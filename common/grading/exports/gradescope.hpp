/// @file
/// The autograder zip for Gradescope, and the results file that it leaves there.
#pragma once

#include <string>
#include <vector>

#include "grading/assignment/assignment.hpp"
#include "grading/exports/bundle.hpp"

namespace dojo::grading {

/// The two scripts, the grader's sources, and the lessons and hidden checks of @p assignment.
/// Throws UserError if it names no exercise, or one that has no solution to prove set-up with.
Bundle gradescope_bundle(const Assignment& assignment);

/// Gradescope's `results.json` for one student. Each of @p exercises was graded into the folder of
/// its name in @p runs. One that has no verdict there is shown as not graded, and neither it
/// nor the whole gets a score.
std::string gradescope_results(const fs::path& runs, const std::vector<std::string>& exercises,
                               unsigned seconds);

}  // namespace dojo::grading
