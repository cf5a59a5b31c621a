#include "grading/record/overrides.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "grading/support/wording.hpp"
#include "runner/support/suggest.hpp"

namespace dojo::grading {
namespace {

std::vector<std::string> override_headings() {
  return {"student", "exercise", "score", "file", "days_late", "reason"};
}

void check_override_headings(Table& table) {
  const auto known = override_headings();
  for (std::string& heading : table.header.cells) {
    heading = replace_all(replace_all(fold_label(heading), " ", "_"), "-", "_");
    if (heading.empty() || std::count(known.begin(), known.end(), heading) > 0) continue;
    // The instructor may keep columns of their own, but a misspelled one would go unheeded.
    if (!nearest_name(heading, known)) continue;
    table.fail(table.header, "there is no column " + in_quotes(heading) + "." +
                                 did_you_mean(heading, known) + " The columns are " +
                                 join(known, ", ") + ".");
  }
}

// A quotation mark that was left open takes in every row down to the next such mark.
void refuse_swallowed_rows(const Table& table, const Row& row) {
  for (std::size_t column = 0; column < row.cells.size(); ++column) {
    const auto lines = split(row.cells[column], '\n');
    const auto separators =
        static_cast<std::size_t>(std::ranges::count(lines.back(), table.separator));
    if (lines.size() > 1 && separators >= std::clamp<std::size_t>(column, 1, 3) &&
        (separators >= column || contains(lines.back(), std::string(2, table.separator)))) {
      table.fail(row, "a quotation mark is never closed, and takes in the next row.");
    }
  }
}

// Such as "7.5", or "0 instead of 18".
void read_score(const Table& table, Row row, std::optional<std::size_t> column, Override& item) {
  const std::string cell = fold_label(row.at(column));
  if (cell.empty()) return;
  item.has_plus = cell.starts_with('+');
  const auto number = [&](const std::string& text) {
    row.cells[*column] = text;
    const auto value = table.number(row, column);
    if (!value) table.fail(row, "a number is missing in " + in_quotes(cell) + ".");
    return *value;
  };
  constexpr std::string_view words = " instead of ";
  const auto at = cell.find(words);
  item.score = number(cell.substr(0, at));
  if (at == std::string::npos) return;
  for (const auto& other : split(replace_all(cell.substr(at + words.size()), " and ", "&"), '&')) {
    item.instead_of.push_back(number(other));
  }
}

std::map<std::string, std::string> override_cells(const Override& row) {
  std::vector<std::string> others;
  for (const double other : row.instead_of) others.push_back(score_text(other));
  const bool gives_nothing = row.file.empty() && !row.days_late;
  return {{"student", row.student},
          {"exercise", row.exercise},
          {"score", score_text(row.score, gives_nothing ? "SCORE" : "") +
                        (others.empty() ? "" : " instead of " + join(others, " and "))},
          {"file", row.file},
          {"days_late", row.days_late ? std::to_string(*row.days_late) : ""},
          {"reason", row.reason}};
}

Override read_override(const Table& table, const Row& row) {
  const auto column = [&](const char* heading) { return table.header.find(heading); };
  Override item;
  refuse_swallowed_rows(table, row);
  item.line = row.line;
  item.student = row.at(column("student"));
  item.exercise = lower_case(row.at(column("exercise")));
  read_score(table, row, column("score"), item);
  item.file = row.at(column("file"));
  if (item.file.starts_with('\'') && spreadsheet_text(item.file.substr(1)) == item.file) {
    item.file.erase(0, 1);
  }
  item.reason = one_line(row.at(column("reason")));
  if (const auto days = table.number(row, column("days_late"))) {
    if (*days < 0 || *days > 1e4 || *days != std::floor(*days)) {
      table.fail(row, "days_late must be a whole number, 0 or more.");
    }
    item.days_late = static_cast<int>(*days);
  }
  if (item.student.empty()) table.fail(row, "the student's id is missing.");
  if (item.score && *item.score < 0) table.fail(row, "a score cannot be negative.");
  if (!item.score && item.file.empty() && !item.days_late) {
    table.fail(row, "this row changes nothing. Give a score, a file or days_late.");
  }
  if (!item.file.empty() && item.exercise.empty()) {
    table.fail(row, "name the exercise that the file answers.");
  }
  if (item.days_late && !item.exercise.empty()) {
    table.fail(row, "days_late holds for the whole assignment. Give it a row without an exercise.");
  }
  if (item.student == everybody && (item.score || !item.days_late)) {
    table.fail(row, "a row for everybody can give only days_late.");
  }
  return item;
}

}  // namespace

bool Override::concerns(const std::string& id) const {
  return comparable_id(id) == comparable_id(student);
}

std::string Override::where() const { return "overrides.csv:" + std::to_string(line); }

Override Override::giving(double points, double known, double most) const {
  Override row = *this;
  row.score = round_score(points);
  row.has_plus = false;
  row.instead_of.clear();
  if (*row.score < round_score(known) || *row.score > round_score(most)) {
    row.instead_of.push_back(round_score(known));
  }
  return row;
}

Overrides Overrides::load(const fs::path& out) {
  const fs::path file = out / "overrides.csv";
  if (!fs::exists(file)) write_file_atomically(file, csv_line(override_headings()));
  Table table = Table::read(
      file, [](const Row& row) { return row.cells.size() > 1 && row.find("student"); },
      "Its columns are " + join(override_headings(), ", ") + ".");
  check_override_headings(table);
  Overrides overrides{{}, table.header, table.separator};
  for (const Row& row : table.rows) {
    const Override item = read_override(table, row);
    const int earlier = overrides.row_for(item.student, item.exercise).line;
    // A row that names the score which it replaces is no slip.
    if (earlier != 0 && item.instead_of.empty()) {
      table.fail(row, "line " + std::to_string(earlier) +
                          " is for the same student and exercise. Keep one of the two.");
    }
    std::erase_if(overrides.rows, [&](const Override& other) { return other.line == earlier; });
    overrides.rows.push_back(item);
  }
  return overrides;
}

Override Overrides::row_for(const std::string& id, const std::string& exercise) const {
  Override blank;
  blank.student = id;
  blank.exercise = lower_case(exercise);
  for (const Override& row : rows) {
    if (row.exercise == blank.exercise && row.concerns(id)) return row;
  }
  return blank;
}

std::vector<std::string> Overrides::columns_lacking(const Override& row) const {
  std::vector<std::string> lacking;
  for (const auto& [heading, cell] : override_cells(row)) {
    if (!cell.empty() && !header.find(heading)) lacking.push_back(heading);
  }
  return lacking;
}

std::string Overrides::line_for(const Override& row) const {
  auto by_heading = override_cells(row);
  std::vector<std::string> cells;
  for (const auto& headings : {header.cells, columns_lacking(row)}) {
    for (const std::string& heading : headings) cells.push_back(by_heading[heading]);
  }
  std::string line = csv_line(cells, separator);
  line.pop_back();
  return line;
}

}  // namespace dojo::grading
