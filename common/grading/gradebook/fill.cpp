#include <algorithm>
#include <map>

#include "grading/gradebook/gradebook.hpp"
#include "grading/support/wording.hpp"

namespace dojo::grading {
namespace {

constexpr std::string_view comment_start = "Kokkos Dojo: ";

using MarksById = std::multimap<std::string, const Mark*>;

std::string row_id(const Gradebook& book, const Row& row, std::size_t column) {
  std::string id = row.at(column);
  if (book.platform == Platform::moodle && column == book.id_columns.front()) {
    // "Participant 12", in any language.
    const auto first = id.find_first_of("0123456789");
    if (first == std::string::npos) return {};
    id = id.substr(first, id.find_first_not_of("0123456789", first) - first);
  }
  return comparable_id(id);
}

// Folders may be named by any of a student's ids. One column serves the whole class, since two
// could give the same number to different students.
std::size_t joining_column(const Gradebook& book, const MarksById& marks, Platform source) {
  if (source == book.platform) return book.id_columns.front();
  const auto matches = [&](std::size_t column) {
    return std::count_if(book.table.rows.begin(), book.table.rows.end(),
                         [&](const Row& row) { return marks.contains(row_id(book, row, column)); });
  };
  return *std::max_element(book.id_columns.begin(), book.id_columns.end(),
                           [&](std::size_t a, std::size_t b) { return matches(a) < matches(b); });
}

std::string grade_cell(const Gradebook& book, double value) {
  return replace_all(score_text(value), ".", std::string(1, book.decimal_mark));
}

// Keeps what a person wrote, and replaces what an earlier run added. Moodle shows it as HTML.
std::string feedback_cell(const std::string& earlier, const Mark& mark) {
  const std::string own = trim(earlier.substr(0, earlier.find(comment_start)));
  return own + (own.empty() ? "" : " ") + std::string(comment_start) + escape_markup(mark.comment);
}

std::string gradebook_line(const Gradebook& book, const Row& row) {
  std::vector<std::string> cells;
  for (const std::size_t column : book.kept_columns) {
    std::string& cell = cells.emplace_back(row.at(column));
    if (book.platform != Platform::moodle) continue;
    // To Moodle's reader, a backslash takes the meaning from a quotation mark behind it.
    cell = replace_all(cell, "\\\"", "\\ \"");
    if (cell.ends_with('\\')) cell += ' ';
  }
  return csv_line(cells, book.table.separator);
}

std::string points_possible_line(const Gradebook& book, double max_score) {
  std::vector<std::string> cells(book.kept_columns.size());
  cells.front() = "    Points Possible";
  cells.back() = grade_cell(book, book.points_possible.value_or(max_score));
  return csv_line(cells, book.table.separator);
}

std::string describe_row(const Gradebook& book, const Row& row, std::size_t id_column) {
  std::string name;
  for (const char* heading : {"Student", "LastName", "Full name"}) {
    if (name.empty()) name = row.at(book.table.header.find(heading));
  }
  return "Gradebook line " + std::to_string(row.line) + " (" +
         one_line(name + (name.empty() ? "" : ", ") + row.at(id_column)) + ")";
}

// Why `row` gets no grade; empty if it gets one.
std::string reason_to_leave_out(const Gradebook& book, const Row& row, const MarksById& marks,
                                const std::string& id) {
  if (!marks.contains(id)) return "matches no submission";
  if (marks.count(id) > 1) return "matches several submissions";
  const std::string present = lower_case(row.at(book.grade_column));
  if (present == "ex" || present == "n/a") return "is marked " + row.at(book.grade_column);
  return marks.find(id)->second->score ? "" : "has no score yet";
}

}  // namespace

std::set<std::string> Gradebook::ids() const {
  std::set<std::string> all;
  for (const Row& row : table.rows) all.insert(row_id(*this, row, id_columns.front()));
  return all;
}

FilledGradebook Gradebook::fill(const std::vector<Mark>& marks, double max_score,
                                Platform source) const {
  MarksById by_id;
  for (const Mark& mark : marks) by_id.emplace(comparable_id(mark.id), &mark);
  const std::size_t id_column = joining_column(*this, by_id, source);
  FilledGradebook filled{"", 0, one_line(table.header.at(grade_column)), attention};
  std::string text = gradebook_line(*this, table.header);
  if (platform == Platform::canvas) text += points_possible_line(*this, max_score);

  std::set<std::string> listed;
  std::optional<double> scaled_to;
  for (Row row : table.rows) {
    const std::string id = row_id(*this, row, id_column);
    listed.insert(id);
    if (const std::string reason = reason_to_leave_out(*this, row, by_id, id); !reason.empty()) {
      filled.attention.push_back(describe_row(*this, row, id_column) + " " + reason +
                                 ", and was left out.");
      continue;
    }
    const Mark& mark = *by_id.find(id)->second;
    double score = mark.score.value();
    const auto maximum = maximum_column ? table.number(row, maximum_column) : points_possible;
    if (maximum && *maximum > 0 && max_score > 0 && round_score(*maximum) != max_score) {
      score *= *maximum / max_score;
      scaled_to = maximum;
    }
    row.cells[grade_column] = grade_cell(*this, score);
    if (feedback_column) row.cells[*feedback_column] = feedback_cell(row.at(feedback_column), mark);
    text += gradebook_line(*this, row);
    ++filled.rows;
  }
  if (scaled_to) {
    filled.attention.push_back("Scores out of " + score_text(max_score) +
                               " were scaled to the gradebook's " + score_text(scaled_to) + ".");
  }
  for (const Mark& mark : marks) {
    if (listed.contains(comparable_id(mark.id))) continue;
    filled.attention.push_back("The submission of " + mark.name + " (" + mark.id +
                               ") matches no row of the gradebook.");
  }
  filled.bytes = encode_text(text, table.storage);
  return filled;
}

}  // namespace dojo::grading
