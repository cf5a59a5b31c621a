/// @file
/// A student's grade: verdicts, points, penalty and overrides put together.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "grading/record/class_member.hpp"
#include "grading/record/class_record.hpp"
#include "grading/record/decision.hpp"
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
  double best_score = 0;   ///< The most that the checks give the answer or any of its rivals.
  std::string conditions;  ///< Changes when the Conditions do.
};

/// One student's grade for the assignment.
struct StudentGrade {
  const ClassMember* student = nullptr;  ///< Whose it is.
  std::vector<ExerciseGrade> exercises;  ///< In the assignment's order.
  std::optional<double> earned;          ///< The exercises' sum; unset if one of them is.
  int days_late = 0;                     ///< Days begun, for certain.
  double penalty_percent = 0;            ///< What that costs.
  std::optional<double> score;           ///< The final score; unset, never zero, if it is unknown.
  double max_score = 0;                  ///< The assignment's points.
  std::optional<Override> manual;        ///< Set if a person gave the total or the days.
  std::vector<Decision> decisions;       ///< Why #score is unset, if it is.
};

/// Whether an answer with the verdict @p open has earned anything that hidden checks could take.
bool hidden_checks_matter(const Result& open);

/// What the checks gave @p answer, with the verdicts that @p store has under @p conditions.
ExerciseGrade judged_grade(const Answer& answer, const Exercise& exercise,
                           const Conditions& conditions, const Store& store);

/// Whether the score of @p rival can matter beside @p answer, which the checks gave @p result.
bool rival_matters(const Rival& rival, const Answer& answer, const Result& result);

/// Puts together the grade of @p student, whose submission is one of @p record. It has a score
/// only if nothing casts doubt on it.
StudentGrade grade_of(const ClassMember& student, const ClassRecord& record, const Store& store,
                      const Overrides& overrides);

}  // namespace dojo::grading
