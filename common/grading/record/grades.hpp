/// @file
/// A student's grade: verdicts, points, penalty and overrides put together.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "grading/record/class_record.hpp"
#include "grading/record/overrides.hpp"
#include "grading/record/store.hpp"

namespace dojo::grading {

/// One student's grade for one exercise.
struct ExerciseGrade {
  Answer answer;     ///< The file; only its exercise is set if nothing came.
  std::string text;  ///< The text that was judged, from which feedback quotes.
  /// Status, tasks and score take in the hidden checks and the override. Message and backends hold
  /// nothing of the hidden checks, and may be shown to the student.
  Result result;
  std::optional<Result> hidden;           ///< What the hidden checks found. Not for students.
  std::optional<double> automatic_score;  ///< The score before any override.
  std::optional<Override> manual;         ///< Set if a person gave the score.
};

/// One student's grade for the assignment.
struct StudentGrade {
  const Student* student = nullptr;      ///< Whose it is.
  std::vector<ExerciseGrade> exercises;  ///< In the assignment's order.
  std::optional<double> earned;          ///< The exercises' sum; unset if one of them is.
  int days_late = 0;                     ///< Days begun; 1 if the platform only says "late".
  double penalty_percent = 0;            ///< What that costs.
  std::optional<double> score;           ///< The final score; unset, never zero, if it is unknown.
  double max_score = 0;                  ///< The assignment's points.
  std::optional<Override> manual;        ///< Set if a person gave the total or the days.
  std::vector<std::string> attention;    ///< All that a person should look at.
};

/// Whether an answer with the verdict @p open has earned anything that hidden checks could take.
bool hidden_checks_matter(const Result& open);

/// Puts together the grade of @p student, who is one of @p record.
StudentGrade grade_of(const Student& student, const ClassRecord& record, const Store& store,
                      const std::vector<Override>& overrides);

/// Throws UserError for an override of an exercise that @p record lacks, or one that could mean
/// two of its students. Returns a sentence for each that matches no student or no file.
std::vector<std::string> check_overrides(const std::vector<Override>& overrides,
                                         const ClassRecord& record);

}  // namespace dojo::grading
