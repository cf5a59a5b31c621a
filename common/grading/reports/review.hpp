/// @file
/// What an instructor reads before a class's grades go out.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "grading/record/decision.hpp"

namespace dojo::grading {

/// A Choice, in words.
struct Remedy {
  std::string instruction;  ///< Such as `To give 15, add:`.
  std::string line;         ///< For `overrides.csv`.
};

/// A Decision, in words.
struct OpenQuestion {
  std::string id;                ///< The student's, or #everybody.
  std::string who;               ///< Id and name.
  std::string why;               ///< On one line.
  std::vector<Remedy> remedies;  ///< At least one.
};

/// All that a run has for a person.
struct Review {
  std::vector<OpenQuestion> questions;  ///< Each keeps a grade from the gradebook.
  std::vector<std::string> notes;       ///< These keep back nothing.
  /// A line for each student whose score differs from the last run's; unset on a first run.
  std::optional<std::vector<std::string>> changes;

  /// Adds @p decision, which keeps back the grade of the student with @p id.
  void add(const Decision& decision, const std::string& id, const Overrides& overrides);
  /// A line for each question, and then the notes.
  [[nodiscard]] std::vector<std::string> attention() const;
  /// The same with the remedies, for `attention.txt`.
  [[nodiscard]] std::string text() const;
};

/// Such as `101 (Student A)`, or the id alone if that is the name.
std::string id_and_name(const std::string& id, const std::string& name);

}  // namespace dojo::grading
