/// @file
/// The instructor's export from Canvas or Moodle, and filling it in.
#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "grading/intake/platform.hpp"
#include "grading/record/decision.hpp"

namespace dojo::grading {

/// Which gradebook to fill, and the headings of columns that cannot be told otherwise.
struct GradebookOptions {
  fs::path file;                ///< The export; empty for none.
  std::string grade_column;     ///< Canvas's assignment, or Moodle's `Grade` translated.
  std::string id_column;        ///< Moodle's `Identifier` translated.
  std::string maximum_column;   ///< Moodle's `Maximum Grade` translated.
  std::string feedback_column;  ///< Moodle's `Feedback comments` translated.
};

/// What goes into a gradebook for one student.
struct Mark {
  std::string id;               ///< From the download.
  std::string name;             ///< For messages.
  std::optional<double> score;  ///< If unset, the student's row is left out.
  std::string comment;          ///< For Moodle's feedback column; plain text.
  /// Scores that the gradebook may hold and lose: earlier runs', and those that an override names.
  std::vector<double> replaces;
  std::set<std::string> written;  ///< The cells that earlier runs wrote for this student.
};

/// A gradebook that is ready for import.
struct FilledGradebook {
  std::string bytes;                   ///< In the export's encoding, separator and decimal mark.
  std::size_t rows = 0;                ///< How many grades it holds.
  std::string column;                  ///< The heading of the column that was filled.
  std::vector<std::string> attention;  ///< Rows and submissions that did not meet, and the like.
  std::vector<Decision> decisions;     ///< Rows without a submission, and grades entered by hand.
  std::map<std::string, std::string> written;  ///< Each cell that was filled, by Mark::id.
};

/// A gradebook as it was exported.
struct Gradebook {
  Platform platform = Platform::canvas;        ///< Canvas or Moodle.
  Table table;                                 ///< Its rows are students only.
  std::vector<std::size_t> id_columns;         ///< The platform's own id first, then others.
  std::vector<std::size_t> kept_columns;       ///< Those that go back, in order.
  std::size_t grade_column = 0;                ///< The one to fill.
  std::optional<std::size_t> maximum_column;   ///< Moodle's.
  std::optional<std::size_t> feedback_column;  ///< Moodle's.
  std::optional<double> points_possible;       ///< Canvas's, if it is above zero.
  char decimal_mark = '.';                     ///< As its numbers are written.
  std::vector<std::string> attention;          ///< Choices that a person should confirm.

  /// Reads an export. In Canvas's, @p title picks the assignment's column, unless @p options does.
  /// Throws UserError that names the cause and the option that mends it.
  static Gradebook load(const GradebookOptions& options, const std::string& title);

  /// The platform's own ids of all students.
  [[nodiscard]] std::set<std::string> ids() const;
  /// Every kind of id of all students, as comparable_id().
  [[nodiscard]] std::set<std::string> all_ids() const;
  /// The id that @p row has in @p column, as comparable_id().
  [[nodiscard]] std::string id_of(const Row& row, std::size_t column) const;
  /// The name in @p row; empty if the gradebook has none.
  [[nodiscard]] std::string name_of(const Row& row) const;
  /// The column in which the @p ids of a download from @p source are to be found.
  [[nodiscard]] std::size_t joining_column(const std::set<std::string>& ids, Platform source) const;

  /// Throws UserError if the ids in a download from @p source mean something else than this
  /// gradebook's, so that they could meet by chance.
  void check_source(Platform source) const;

  /// Fills in @p marks, which are out of @p max_score and for a download from @p source. It
  /// replaces no grade that a person entered.
  [[nodiscard]] FilledGradebook fill(const std::vector<Mark>& marks, double max_score,
                                     Platform source, const Overrides& overrides) const;
};

}  // namespace dojo::grading
