#include "grading/record/overrides.hpp"

#include <algorithm>
#include <cmath>
#include <set>

#include "grading/support/csv.hpp"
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

Override read_override(const Table& table, const Row& row) {
  const auto column = [&](const char* heading) { return table.header.find(heading); };
  Override item;
  item.where = table.file.string() + ":" + std::to_string(row.line);
  item.student = row.at(column("student"));
  item.exercise = lower_case(row.at(column("exercise")));
  item.score = table.number(row, column("score"));
  item.file = row.at(column("file"));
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
  return item;
}

}  // namespace

bool Override::concerns(const std::string& id) const {
  return comparable_id(id) == comparable_id(student);
}

std::vector<Override> load_overrides(const fs::path& out) {
  const fs::path file = out / "overrides.csv";
  if (!fs::exists(file)) write_file_atomically(file, csv_line(override_headings()));
  Table table = Table::read(
      file, [](const Row& row) { return row.cells.size() > 1 && row.find("student"); },
      "Its columns are " + join(override_headings(), ", ") + ".");
  check_override_headings(table);
  std::vector<Override> overrides;
  std::set<std::pair<std::string, std::string>> seen;
  for (const Row& row : table.rows) {
    const Override& item = overrides.emplace_back(read_override(table, row));
    if (!seen.emplace(comparable_id(item.student), item.exercise).second) {
      table.fail(row, "an earlier row is for the same student and exercise.");
    }
  }
  return overrides;
}

std::map<std::string, std::string> picked_files(const std::vector<Override>& overrides) {
  std::map<std::string, std::string> files;
  for (const Override& item : overrides) {
    if (!item.file.empty()) files[item.file] = item.exercise;
  }
  return files;
}

}  // namespace dojo::grading
