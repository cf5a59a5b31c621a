#include <algorithm>

#include "grading/gradebook/gradebook.hpp"
#include "grading/support/wording.hpp"
#include "runner/support/error.hpp"

namespace dojo::grading {
namespace {

// Finds a column, and restores the spelling that the platform needs to know it again.
std::optional<std::size_t> standard_column(Row& header, const std::string& heading) {
  const auto column = header.find(heading);
  if (column) header.cells[*column] = heading;
  return column;
}

std::string headings_of(const Table& table, const std::vector<std::size_t>& columns) {
  std::vector<std::string> names;
  names.reserve(columns.size());
  for (const std::size_t column : columns) names.push_back(in_quotes(table.header.at(column)));
  return join(names, ", ");
}

// "Homework 1" of "Homework 1 (4711)"; nothing if the heading is not an assignment's.
std::optional<std::string> assignment_title(const std::string& heading) {
  const auto open = heading.rfind('(');
  if (open == std::string::npos || !heading.ends_with(')') || open + 2 == heading.size() ||
      heading.find_first_not_of("0123456789", open + 1) != heading.size() - 1) {
    return std::nullopt;
  }
  return heading.substr(0, open);
}

void choose_canvas_column(Gradebook& book, const std::string& option, const std::string& title) {
  Table& table = book.table;
  const std::string wanted = option.empty() ? title : option;
  std::vector<std::size_t> assignments;
  std::vector<std::size_t> named;
  for (std::size_t i = 0; i < table.header.cells.size(); ++i) {
    if (std::count(book.kept_columns.begin(), book.kept_columns.end(), i) > 0) continue;
    const auto own_title = assignment_title(table.header.at(i));
    if (own_title) assignments.push_back(i);
    if (!wanted.empty() && (fold_label(table.header.at(i)) == fold_label(wanted) ||
                            (own_title && fold_label(*own_title) == fold_label(wanted)))) {
      named.push_back(i);
    }
  }
  // With grades in it, the only column is likely another assignment's.
  const auto holds_grade = [&](const Row& row) {
    return !row.at(book.id_columns.front()).empty() && !row.at(assignments.front()).empty();
  };
  const bool only_one_fits = assignments.size() == 1 && option.empty() &&
                             std::none_of(table.rows.begin(), table.rows.end(), holds_grade);
  if (named.size() == 1) {
    book.grade_column = named.front();
  } else if (assignments.empty()) {
    book.grade_column = table.header.cells.size();
    table.header.cells.push_back(wanted.empty() ? "Kokkos Dojo" : wanted);
    for (Row& row : table.rows) row.cells.emplace_back();
    book.attention.push_back("The gradebook has no assignment. Canvas will offer to make " +
                             in_quotes(table.header.cells.back()) + ".");
  } else if (only_one_fits) {
    book.grade_column = assignments.front();
    if (!title.empty()) {
      book.attention.push_back("No column is called " + in_quotes(title) + ". Filled the only " +
                               "assignment, " + headings_of(table, assignments) + ".");
    }
  } else {
    table.fail(table.header, (wanted.empty()  ? "the assignment has no title to pick a column by"
                              : named.empty() ? "no column is called " + in_quotes(wanted)
                                              : "several columns are called " + in_quotes(wanted)) +
                                 ". Choose with --grade-column from " +
                                 headings_of(table, assignments) + ".");
  }
}

// Undoes what a spreadsheet did to Canvas's ids, where that is possible.
void restore_ids(Table& table, std::size_t column) {
  for (Row& row : table.rows) {
    const std::string id = row.at(column);
    if (!parse_decimal(id)) continue;
    if (contains(lower_case(id), "e+")) {
      table.fail(row, "a spreadsheet has rounded the ID to " + id + ". Use the export as it came.");
    }
    row.cells[column] = comparable_id(id);
  }
}

void read_canvas_book(Gradebook& book, const GradebookOptions& options, const std::string& title) {
  Table& table = book.table;
  for (const char* heading : {"ID", "SIS User ID", "SIS Login ID", "Integration ID"}) {
    if (const auto column = table.header.find(heading)) book.id_columns.push_back(*column);
  }
  // Canvas's import wants them in this order, wherever a spreadsheet has moved them.
  for (const char* heading : {"Student", "LastName", "FirstName", "ID", "SIS User ID",
                              "SIS Login ID", "Integration ID", "Root Account", "Section"}) {
    if (const auto column = standard_column(table.header, heading)) {
      book.kept_columns.push_back(*column);
    }
  }
  restore_ids(table, book.id_columns.front());
  choose_canvas_column(book, options.grade_column, title);
  const std::vector<std::size_t> identity = book.kept_columns;
  book.kept_columns.push_back(book.grade_column);

  std::erase_if(table.rows, [&](const Row& row) {
    if (row.find("Points Possible") && row.at(book.id_columns.front()).empty()) {
      const auto points = table.number(row, book.grade_column);
      if (points && *points > 0) book.points_possible = points;
      return true;
    }
    // Such as the row that says "Manual Posting".
    return std::all_of(identity.begin(), identity.end(),
                       [&](std::size_t column) { return row.at(column).empty(); });
  });
}

void read_moodle_book(Gradebook& book, const GradebookOptions& options) {
  Table& table = book.table;
  book.platform = Platform::moodle;
  for (std::size_t i = 0; i < table.header.cells.size(); ++i) book.kept_columns.push_back(i);
  const auto column = [&](const std::string& given, const char* english, const char* option,
                          bool needed) {
    const auto found =
        given.empty() ? standard_column(table.header, english) : table.header.find(given);
    if (!found && (needed || !given.empty())) {
      table.fail(table.header, "no column is called " + in_quotes(given.empty() ? english : given) +
                                   ". Choose with " + option + " from " +
                                   headings_of(table, book.kept_columns) + ".");
    }
    return found;
  };
  book.id_columns.push_back(column(options.id_column, "Identifier", "--id-column", true).value());
  book.grade_column = column(options.grade_column, "Grade", "--grade-column", true).value();
  book.maximum_column = column(options.maximum_column, "Maximum Grade", "--maximum-column", false);
  book.feedback_column =
      column(options.feedback_column, "Feedback comments", "--feedback-column", false);
  for (const char* heading : {"Email address", "ID number", "Username"}) {
    if (const auto other = table.header.find(heading)) book.id_columns.push_back(*other);
  }
  if (!standard_column(table.header, "Last modified (grade)") && options.id_column.empty()) {
    book.attention.emplace_back(
        "Moodle refuses a worksheet without the column \"Last modified (grade)\".");
  }
  if (!book.maximum_column) {
    book.attention.emplace_back(
        "The worksheet's maximum grade was not found, so scores were not scaled to it. Name its "
        "column with --maximum-column.");
  }
  // A mistake should show before the class is graded, not after.
  for (const Row& row : table.rows) {
    if (book.maximum_column && !table.number(row, book.maximum_column) &&
        !row.at(book.id_columns.front()).empty()) {
      table.fail(row, "the maximum grade is missing, so the score cannot be scaled to it.");
    }
  }
}

// Ids and sections may look like fractions, so only the columns of grades have a say.
char decimal_mark_of(const Gradebook& book, const std::vector<Row>& rows) {
  for (const Row& row : rows) {
    for (std::size_t i = 0; i < row.cells.size(); ++i) {
      const bool grades = i == book.grade_column || i == book.maximum_column ||
                          assignment_title(book.table.header.at(i));
      const std::string cell = row.at(i);
      const auto mark = cell.find_last_of(".,");
      if (grades && mark != std::string::npos && parse_decimal(cell)) return cell[mark];
    }
  }
  return book.table.separator == ';' ? ',' : '.';
}

}  // namespace

Gradebook Gradebook::load(const GradebookOptions& options, const std::string& title) {
  const auto is_canvas = [](const Row& row) {
    return row.find("ID") && (row.find("Student") || row.find("LastName"));
  };
  const auto is_moodle = [&](const Row& row) {
    return row.cells.size() > 1 &&
           row.find(options.id_column.empty() ? "Identifier" : options.id_column);
  };
  Gradebook book;
  book.table = Table::read(
      options.file, [&](const Row& row) { return is_canvas(row) || is_moodle(row); },
      "Canvas's export has the columns Student and ID, and Moodle's grading worksheet Identifier "
      "and Grade. If Moodle's are translated, name them with --id-column and --grade-column.");
  const std::vector<Row> all_rows = book.table.rows;
  if (is_canvas(book.table.header)) {
    read_canvas_book(book, options, title);
  } else {
    read_moodle_book(book, options);
  }
  if (book.table.rows.empty()) throw UserError(options.file.string() + " lists no student.");
  book.decimal_mark = decimal_mark_of(book, all_rows);
  return book;
}

void Gradebook::check_source(Platform source) const {
  if (source == platform || (source != Platform::canvas && source != Platform::moodle)) return;
  throw UserError(table.file.string() + " is from " + platform_name(platform) +
                  ", and the download from " + platform_name(source) +
                  ". Their ids have nothing to do with each other.");
}

}  // namespace dojo::grading
