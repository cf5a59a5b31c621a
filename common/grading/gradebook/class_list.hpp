/// @file
/// From submissions to the people who get a grade.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "grading/gradebook/gradebook.hpp"
#include "grading/intake/intake.hpp"
#include "grading/record/class_member.hpp"
#include "grading/record/class_record.hpp"

namespace dojo::grading {

/// Everybody who gets a grade.
struct ClassList {
  std::vector<ClassMember> members;    ///< In order of id.
  std::vector<std::string> attention;  ///< Overrides that match no submission.
};

/// The students of @p record, each member of its groups, and those without a submission to whom
/// @p overrides give a score. Throws UserError for an override of an exercise that @p record lacks,
/// or one that could mean two students.
ClassList class_list(const ClassRecord& record, const std::optional<Gradebook>& gradebook,
                     const Overrides& overrides);

/// The files that @p overrides name.
std::vector<Pick> picks_of(const Overrides& overrides, const std::optional<Gradebook>& gradebook);

}  // namespace dojo::grading
