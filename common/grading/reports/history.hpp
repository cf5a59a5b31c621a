/// @file
/// Whose grade differs from the last run's, and why.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "grading/gradebook/gradebook.hpp"
#include "grading/record/grades.hpp"

namespace dojo::grading {

/// The grades that earlier runs gave, beside this run's.
class History {
 public:
  /// Reads what the last run left in the output folder @p out.
  explicit History(const fs::path& out);

  /// Takes the next student's grade.
  void add(const StudentGrade& grade);
  /// Tells @p mark which grades in a gradebook came from earlier runs.
  void recall(Mark& mark) const;
  /// Remembers the cells of @p filled.
  void add(const FilledGradebook& filled);

  /// A line for each student whose scores differ; nothing on a first run.
  [[nodiscard]] std::optional<std::vector<std::string>> changes() const;
  /// Writes what the next run needs into the output folder @p out.
  void save(const fs::path& out) const;

 private:
  [[nodiscard]] std::string change_of(const std::string& id) const;
  [[nodiscard]] std::string cause_of(const std::string& id, const std::string& part) const;

  std::optional<Ledger> old_scores_;
  Ledger old_grounds_;
  Ledger scores_;
  Ledger grounds_;  // What each score rests on.
  Ledger written_;  // Every cell that a gradebook ever got.
  std::vector<std::string> changes_;
};

}  // namespace dojo::grading
