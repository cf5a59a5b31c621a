/// @file
/// What is known of how late a student's work is.
#pragma once

#include <string>

#include "grading/record/class_member.hpp"

namespace dojo::grading {

/// The lateness of a whole submission, which is that of the last file that counts.
struct Lateness {
  DaysLate days;                ///< What it can be.
  std::string doubt;            ///< Why it is not known exactly.
  bool is_whole_class = false;  ///< Whether nothing is known, of this student or any other.
};

/// How late the work of @p member is under @p policy.
Lateness lateness_of(const ClassMember& member, const LatePolicy& policy);

}  // namespace dojo::grading
