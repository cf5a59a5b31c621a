/// @file
/// What Moodle's grading worksheet says about a submission.
#pragma once

#include <optional>

#include "grading/assignment/late_policy.hpp"
#include "grading/support/csv.hpp"

namespace dojo::grading {

/// How late the submission in @p row is under @p policy; nothing if the worksheet does not say, or
/// not in English. The policy's due date counts, unless Moodle gave the student a later one.
std::optional<DaysLate> worksheet_lateness(const Row& header, const Row& row,
                                           const LatePolicy& policy);

}  // namespace dojo::grading
