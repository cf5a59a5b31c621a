/// @file
/// Somebody who gets a grade.
#pragma once

#include "grading/intake/student.hpp"

namespace dojo::grading {

/// A student with what they handed in, alone or in a group, and what the gradebook knows of it.
struct ClassMember : Student {
  std::string submission_id;  ///< Under which the record has the answers: the id, or the group's.
  std::optional<DaysLate> worksheet_days;  ///< From Moodle's worksheet, if that says.
  std::string doubt;  ///< Why the submission may be somebody else's; empty if it cannot.
};

}  // namespace dojo::grading
