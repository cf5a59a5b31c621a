#include <algorithm>
#include <cmath>
#include <map>

#include "grading/gradebook/gradebook.hpp"
#include "grading/support/wording.hpp"

namespace dojo::grading {
namespace {

constexpr std::string_view comment_start = "Kokkos Dojo: ";

using MarksById = std::multimap<std::string, const Mark*>;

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

// One row of the gradebook, on its way to a grade.
struct Cell {
  const Gradebook& book;
  const Row& row;
  double scale;

  [[nodiscard]] std::string present() const {
    const std::string text = row.at(book.grade_column);
    return text == "-" ? "" : text;
  }

  // Rounding to two decimals, before scaling or after it, makes no difference.
  [[nodiscard]] bool holds(double score) const {
    const auto value = parse_decimal(present());
    return value && std::abs(*value - (score * scale)) < 0.00501 * std::max(scale, 1.0);
  }

  [[nodiscard]] bool was_entered_by_hand(const Mark& mark) const {
    const auto value = parse_decimal(present());
    const auto is_held = [&](double score) { return holds(score); };
    return value && !holds(mark.score.value()) && !mark.written.contains(score_text(value)) &&
           std::ranges::none_of(mark.replaces, is_held);
  }
};

Decision grade_entered_by_hand(const Cell& cell, const Mark& mark, double max_score,
                               const Overrides& overrides) {
  const double theirs = round_score(parse_decimal(cell.present()).value() / cell.scale);
  const Override row = overrides.row_for(mark.id, "");
  const auto replacing = [&](double score, double other) {
    Override changed = row.giving(score, 0, max_score);
    changed.instead_of = row.instead_of;
    changed.instead_of.push_back(other);
    return changed;
  };
  return {mark.id,
          mark.name,
          "The gradebook holds " + cell.present() + ", which no run in this folder gave, and " +
              score_text(*mark.score * cell.scale) + " would erase it.",
          {{"keep " + cell.present(), replacing(theirs, *mark.score)},
           {"replace it", replacing(*mark.score, theirs)}}};
}

Decision nothing_handed_in(const std::string& id, const std::string& name,
                           const Overrides& overrides) {
  Override row = overrides.row_for(id, "");
  row.score = 0;
  return {id,
          name.empty() ? id : name,
          "Is in the gradebook, but has no submission.",
          {{"give 0", row}}};
}

}  // namespace

std::string Gradebook::id_of(const Row& row, std::size_t column) const {
  std::string id = row.at(column);
  if (platform == Platform::moodle && column == id_columns.front()) {
    // "Participant 12", in any language.
    const auto first = id.find_first_of("0123456789");
    if (first == std::string::npos) return {};
    id = id.substr(first, id.find_first_not_of("0123456789", first) - first);
  }
  return one_line(comparable_id(id));
}

std::string Gradebook::name_of(const Row& row) const {
  for (const char* heading : {"Student", "LastName", "Full name"}) {
    if (const auto column = table.header.find(heading)) return one_line(row.at(column));
  }
  return {};
}

std::set<std::string> Gradebook::ids() const {
  std::set<std::string> all;
  for (const Row& row : table.rows) all.insert(id_of(row, id_columns.front()));
  return all;
}

std::set<std::string> Gradebook::all_ids() const {
  std::set<std::string> all;
  for (const Row& row : table.rows) {
    for (const std::size_t column : id_columns) all.insert(id_of(row, column));
  }
  return all;
}

// Folders may be named by any of a student's ids. One column serves the whole class, since two
// could give the same number to different students.
std::size_t Gradebook::joining_column(const std::set<std::string>& ids, Platform source) const {
  if (source == platform) return id_columns.front();
  return *std::ranges::max_element(id_columns, {}, [&](std::size_t column) {
    return std::ranges::count_if(table.rows,
                                 [&](const Row& row) { return ids.contains(id_of(row, column)); });
  });
}

FilledGradebook Gradebook::fill(const std::vector<Mark>& marks, double max_score, Platform source,
                                const Overrides& overrides) const {
  MarksById by_id;
  std::set<std::string> marked;
  for (const Mark& mark : marks) marked.insert(by_id.emplace(comparable_id(mark.id), &mark)->first);
  const std::size_t id_column = joining_column(marked, source);
  FilledGradebook filled{"", 0, one_line(table.header.at(grade_column)), attention, {}, {}};
  std::string text = gradebook_line(*this, table.header);
  if (platform == Platform::canvas) text += points_possible_line(*this, max_score);

  std::multiset<std::string> listed;
  for (const Row& row : table.rows) listed.insert(id_of(row, id_column));
  std::optional<double> scaled_to;
  for (Row row : table.rows) {
    const std::string id = id_of(row, id_column);
    const auto leave_out = [&](const std::string& reason) {
      filled.attention.push_back("Gradebook line " + std::to_string(row.line) + " (" +
                                 (name_of(row).empty() ? "" : name_of(row) + ", ") + id + ") " +
                                 reason + ", and was left out.");
    };
    const auto maximum = maximum_column ? table.number(row, maximum_column) : points_possible;
    const bool scaled =
        maximum && *maximum > 0 && max_score > 0 && round_score(*maximum) != max_score;
    const Cell cell{*this, row, scaled ? *maximum / max_score : 1};
    const Mark* mark = by_id.contains(id) ? by_id.find(id)->second : nullptr;
    if (!cell.present().empty() && (mark == nullptr || !parse_decimal(cell.present()))) {
      leave_out((mark == nullptr ? "matches no submission, is marked " : "is marked ") +
                one_line(cell.present()));
    } else if (id.empty()) {
      leave_out("has no " + one_line(table.header.at(id_column)));
    } else if (mark == nullptr) {
      filled.decisions.push_back(nothing_handed_in(id, name_of(row), overrides));
    } else if (by_id.count(id) > 1 || listed.count(id) > 1) {
      leave_out(by_id.count(id) > 1 ? "matches several submissions" : "shares its id with another");
    } else if (mark->score && cell.was_entered_by_hand(*mark)) {
      filled.decisions.push_back(grade_entered_by_hand(cell, *mark, max_score, overrides));
    } else if (mark->score) {
      if (scaled) scaled_to = maximum;
      const double value = cell.holds(*mark->score) ? parse_decimal(cell.present()).value()
                                                    : *mark->score * cell.scale;
      filled.written[mark->id] = score_text(value);
      row.cells[grade_column] = grade_cell(*this, value);
      if (feedback_column)
        row.cells[*feedback_column] = feedback_cell(row.at(feedback_column), *mark);
      text += gradebook_line(*this, row);
      ++filled.rows;
    }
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
