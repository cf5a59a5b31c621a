/// @file
/// Sorting a class's failures by their first cause.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "grading/record/grades.hpp"

namespace dojo::grading {

/// One cause of failure, and who ran into it.
struct Mistake {
  std::string title;                  ///< The same for all who made it.
  std::string example;                ///< What the first of them was told.
  std::vector<std::string> students;  ///< Their names.
};

/// How a class did on one exercise.
struct ExerciseTally {
  std::size_t passed = 0;         ///< Answers that passed.
  std::size_t failed = 0;         ///< Answers that did not.
  std::size_t missing = 0;        ///< Students who handed in none.
  std::size_t unknown = 0;        ///< Answers without a verdict.
  std::vector<Mistake> mistakes;  ///< In order of first appearance.
  /// Each check that somebody failed, on any backend, under its name. The stub counts for none.
  std::map<std::string, Mistake> failed_checks;

  /// Counts the grade of the student called @p name.
  void add(const ExerciseGrade& grade, const std::string& name);
  /// The mistakes, commonest first.
  [[nodiscard]] std::vector<Mistake> commonest() const;
};

}  // namespace dojo::grading
