/// @file
/// What a student is told. Nothing here holds more of the hidden checks than whether they passed.
#pragma once

#include <string>

#include "grading/record/grades.hpp"

namespace dojo::grading {

/// @p status in a few plain words, such as `does not compile`.
std::string status_words(Status status);

/// The feedback on one exercise, as plain text.
std::string exercise_feedback(const ExerciseGrade& grade, const ClassRecord& record);

/// The feedback on the whole assignment, as plain text.
std::string student_feedback(const StudentGrade& grade, const ClassRecord& record);

/// The scores on one line, for a gradebook's comment.
std::string feedback_summary(const StudentGrade& grade);

/// The name of the file in `feedback/` for the student with @p id. Different ids get different
/// names, even where a file system ignores letter case.
std::string feedback_file_name(const std::string& id);

}  // namespace dojo::grading
