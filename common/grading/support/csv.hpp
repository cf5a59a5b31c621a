/// @file
/// Tables as spreadsheets and course platforms save them.
#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "runner/support/files.hpp"
#include "runner/support/text.hpp"

namespace dojo::grading {

/// One record of a table.
struct Row {
  int line = 0;                    ///< Where it starts in the file.
  std::vector<std::string> cells;  ///< Unquoted, and otherwise as written.

  /// The cell in @p column without surrounding space; empty if there is no such cell.
  [[nodiscard]] std::string at(std::optional<std::size_t> column) const;
  /// The first column whose cell is @p heading, whatever its letter case and spacing.
  [[nodiscard]] std::optional<std::size_t> find(std::string_view heading) const;
};

/// A table, without its blank rows and whatever stood above its header.
struct Table {
  fs::path file;          ///< Where it came from.
  DecodedText storage;    ///< Its encoding and line ends; the text itself is not kept.
  char separator = ',';   ///< Comma, semicolon, tab, colon or bar.
  Row header;             ///< The column headings.
  std::vector<Row> rows;  ///< Each as wide as the header.

  /// Reads @p file with the separator under which a row satisfies @p is_header. Throws UserError,
  /// which says that @p expected was looked for, if none does.
  static Table read(const fs::path& file, const std::function<bool(const Row&)>& is_header,
                    std::string_view expected);

  /// The number in a cell, or nothing if the cell is empty. Throws UserError if it holds text, or
  /// a number that can be read in two ways.
  [[nodiscard]] std::optional<double> number(const Row& row,
                                             std::optional<std::size_t> column) const;

  /// Throws a UserError that puts file and line before @p problem.
  [[noreturn]] void fail(const Row& row, const std::string& problem) const;
};

/// @p text in lower case with each run of white space as one blank, for comparing labels.
std::string fold_label(std::string_view text);

/// @p text as a number with either decimal mark and optional thousands marks.
std::optional<double> parse_decimal(std::string_view text);

/// Whether the one @p mark in @p number may just as well group thousands, as in `1,000`.
bool may_group_thousands(std::string_view number, char mark);

/// @p id as it compares after a spreadsheet has saved it: without letter case, a guarding
/// apostrophe, leading zeros or a fraction of zeros.
std::string comparable_id(const std::string& id);

/// @p name as it compares after a platform has put it into a file's name: without letter case,
/// space or punctuation.
std::string comparable_name(std::string_view name);

/// @p text, behind an apostrophe if a spreadsheet would take it for a formula.
std::string spreadsheet_text(const std::string& text);

/// @p cells as one line of a file, quoted where needed and safe to open in a spreadsheet.
std::string csv_line(const std::vector<std::string>& cells, char separator = ',');

}  // namespace dojo::grading
