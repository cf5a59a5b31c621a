/// @file
/// The instructor's own decisions, which outlast every regrade.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "runner/support/files.hpp"

namespace dojo::grading {

/// One row of `overrides.csv`.
struct Override {
  std::string where;             ///< File and line, for messages.
  std::string student;           ///< The student's id.
  std::string exercise;          ///< In lower case; empty for the assignment as a whole.
  std::optional<double> score;   ///< Replaces the exercise's score, or the final total.
  std::string file;              ///< The path in the download that is the exercise's answer.
  std::optional<int> days_late;  ///< Replaces what the platform says; 0 waives the penalty.
  std::string reason;            ///< Shown to the student.

  /// Whether this row is about the student with @p id, also after a spreadsheet has saved it.
  [[nodiscard]] bool concerns(const std::string& id) const;
};

/// The rows of `overrides.csv` in @p out. If there is no such file, one with only the header is
/// made; the grader never writes to it again. Throws UserError with file and line.
std::vector<Override> load_overrides(const fs::path& out);

/// The files that @p overrides name, and the exercise that each answers.
std::map<std::string, std::string> picked_files(const std::vector<Override>& overrides);

}  // namespace dojo::grading
