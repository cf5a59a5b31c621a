/// @file
/// The instructor's own decisions, which outlast every regrade.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "grading/support/csv.hpp"

namespace dojo::grading {

/// The student of the row that gives the days for all whose lateness is not known.
inline constexpr std::string_view everybody = "*";

/// One row of `overrides.csv`.
struct Override {
  std::string student;             ///< The student's id.
  std::string exercise;            ///< In lower case; empty for the assignment as a whole.
  std::optional<double> score;     ///< Replaces the exercise's score, or the final total.
  bool has_plus = false;           ///< Whether #score has a sign, and so may be meant as a bonus.
  std::vector<double> instead_of;  ///< The scores that the instructor knows #score to replace.
  std::string file;                ///< The path in the download that is the exercise's answer.
  std::optional<int> days_late;    ///< Replaces what the platform says; 0 waives the penalty.
  std::string reason;              ///< Shown to the student.
  int line = 0;                    ///< Where it stands; 0 if it is only proposed.

  /// Whether this row is about the student with @p id, also after a spreadsheet has saved it.
  [[nodiscard]] bool concerns(const std::string& id) const;
  /// Such as `overrides.csv:3`.
  [[nodiscard]] std::string where() const;
  /// This row, giving @p points, and saying so if they are fewer than @p known or more than @p
  /// most.
  [[nodiscard]] Override giving(double points, double known, double most) const;
};

/// All of `overrides.csv`.
struct Overrides {
  std::vector<Override> rows;  ///< At most one for each student and exercise.
  Row header;                  ///< The file's columns.
  char separator = ',';        ///< The file's.

  /// Reads the file in @p out. If there is none, one with only the header is made; the grader never
  /// writes to it again. Throws UserError with file and line.
  static Overrides load(const fs::path& out);

  /// The row for the student with @p id and @p exercise. If there is none, one that changes
  /// nothing.
  [[nodiscard]] Override row_for(const std::string& id, const std::string& exercise) const;
  /// @p row as a line for this file, in its columns and with its separator. One that gives nothing
  /// has `SCORE` to fill in.
  [[nodiscard]] std::string line_for(const Override& row) const;
  /// The headings that the file must gain before it can take @p row.
  [[nodiscard]] std::vector<std::string> columns_lacking(const Override& row) const;
};

}  // namespace dojo::grading
