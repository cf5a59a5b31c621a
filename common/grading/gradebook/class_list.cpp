#include "grading/gradebook/class_list.hpp"

#include <algorithm>

#include "grading/gradebook/worksheet.hpp"
#include "grading/support/wording.hpp"
#include "runner/support/error.hpp"
#include "runner/support/suggest.hpp"

namespace dojo::grading {
namespace {

using RowsById = std::map<std::string, const Row*>;

RowsById rows_by_id(const Gradebook& book, const ClassRecord& record) {
  std::set<std::string> ids;
  for (const Student& student : record.students) ids.insert(comparable_id(student.id));
  const std::size_t column = book.joining_column(ids, platform_from_name(record.platform));
  RowsById rows;
  for (const Row& row : book.table.rows) rows[book.id_of(row, column)] = &row;
  return rows;
}

// Moodle has this column only for group work. In another language its names give it away.
std::optional<std::size_t> group_column(const Gradebook& book, const ClassRecord& record) {
  const Row& header = book.table.header;
  if (header.find("Group") || header.find("Identifier")) return header.find("Group");
  std::set<std::string> names;
  for (const Student& student : record.students) names.insert(comparable_name(student.name));
  names.erase("");
  // The student's own name comes right after the id.
  for (std::size_t column = book.id_columns.front() + 2; column < header.cells.size(); ++column) {
    const auto names_one = [&](const Row& row) {
      return names.contains(comparable_name(row.at(column)));
    };
    if (std::ranges::any_of(book.table.rows, names_one)) return column;
  }
  return std::nullopt;
}

// Whether every word of one name is in the other, in whatever order.
bool names_agree(const std::string& a, const std::string& b) {
  const auto within = [](const std::string& words, const std::string& whole) {
    return std::ranges::all_of(split(words, ' '), [&](const std::string& word) {
      return contains(comparable_name(whole), comparable_name(word));
    });
  };
  return within(a, b) || within(b, a);
}

// A group's folder has the group's id where others have the participant's.
std::vector<ClassMember> moodle_members(ClassMember submission, const Gradebook& book,
                                        const RowsById& rows, std::optional<std::size_t> groups,
                                        const ClassRecord& record) {
  const std::string name = comparable_name(submission.name);
  const auto namesake = [&](const Student& other) { return comparable_name(other.name) == name; };
  std::vector<ClassMember> members;
  for (const auto& [id, row] : rows) {
    if (!groups || name.empty() || comparable_name(row->at(groups)) != name) continue;
    if (members.empty() && std::ranges::count_if(record.students, namesake) > 1) break;
    ClassMember& member = members.emplace_back(submission);
    member.id = id;
    member.name = one_line(
        row->at(book.table.header.find("Full name").value_or(book.id_columns.front() + 1)));
    member.moodle_folder =
        replace_all(member.name, "/", "") + "_" + id +
        submission.moodle_folder.substr(submission.moodle_folder.rfind("_assignsubmission_"));
    member.repairs.push_back("Graded with the work of " + submission.name + ".");
  }
  if (!members.empty()) return members;
  const auto row = rows.find(comparable_id(submission.id));
  const std::string listed = row == rows.end() ? "" : book.name_of(*row->second);
  if (groups && (listed.empty() || !names_agree(listed, submission.name))) {
    submission.id = "group-" + submission.id;
  } else if (!names_agree(listed, submission.name)) {
    submission.doubt = "The worksheet has " + listed + " under this id, so the folder may be a " +
                       "group's, or from another assignment.";
  }
  return {submission};
}

void check_exercise_names(const Overrides& overrides, const ClassRecord& record) {
  std::vector<std::string> names;
  for (const GradedExercise& exercise : record.exercises)
    names.push_back(lower_case(exercise.name));
  for (const Override& row : overrides.rows) {
    if (row.exercise.empty() || std::ranges::count(names, row.exercise) > 0) continue;
    throw UserError(row.where() + ": " + in_quotes(row.exercise) + " is not being graded." +
                    did_you_mean(row.exercise, names));
  }
}

void add_those_graded_by_hand(const Overrides& overrides, const std::optional<Gradebook>& book,
                              const RowsById& rows, ClassList& list) {
  std::multiset<std::string> ids;
  for (const ClassMember& member : list.members) ids.insert(comparable_id(member.id));
  for (const Override& row : overrides.rows) {
    const std::string id = comparable_id(row.student);
    if (ids.count(id) > 1) {
      throw UserError(row.where() + ": " + in_quotes(row.student) +
                      " could be several students. Rename one of their folders.");
    }
    if (ids.contains(id) || id == everybody) continue;
    if (!row.score || (book && !rows.contains(id))) {
      list.attention.push_back(row.where() + " has no effect: no submission has the id " +
                               in_quotes(row.student) + ".");
      continue;
    }
    ClassMember& member = list.members.emplace_back();
    member.id = member.name = member.submission_id = book ? id : one_line(row.student);
    if (book && !book->name_of(*rows.at(id)).empty()) member.name = book->name_of(*rows.at(id));
    ids.insert(id);
    list.attention.push_back(row.where() + " gives a score to " + member.name_and_id() +
                             ", who has no submission.");
  }
}

}  // namespace

ClassList class_list(const ClassRecord& record, const std::optional<Gradebook>& gradebook,
                     const Overrides& overrides) {
  check_exercise_names(overrides, record);
  const RowsById rows = gradebook ? rows_by_id(*gradebook, record) : RowsById{};
  const bool has_worksheet = gradebook && gradebook->platform == Platform::moodle;
  const auto groups = has_worksheet ? group_column(*gradebook, record) : std::nullopt;
  ClassList list;
  for (const Student& student : record.students) {
    std::vector<ClassMember> members{{student, student.id, {}, ""}};
    if (has_worksheet && !student.moodle_folder.empty()) {
      members = moodle_members(members[0], *gradebook, rows, groups, record);
    }
    for (ClassMember& member : members) {
      if (const auto row = rows.find(comparable_id(member.id));
          has_worksheet && row != rows.end()) {
        member.worksheet_days =
            worksheet_lateness(gradebook->table.header, *row->second, record.late);
      }
      list.members.push_back(std::move(member));
    }
  }
  add_those_graded_by_hand(overrides, gradebook, rows, list);
  std::ranges::stable_sort(list.members, comes_before);
  return list;
}

std::vector<Pick> picks_of(const Overrides& overrides, const std::optional<Gradebook>& gradebook) {
  std::vector<Pick> picks;
  for (const Override& item : overrides.rows) {
    if (item.file.empty()) continue;
    Pick& pick = picks.emplace_back(Pick{item.student, item.exercise, item.file, ""});
    if (!gradebook || gradebook->platform != Platform::moodle) continue;
    for (const Row& row : gradebook->table.rows) {
      if (!item.concerns(gradebook->id_of(row, gradebook->id_columns.front()))) continue;
      pick.group = comparable_name(row.at(gradebook->table.header.find("Group")));
    }
  }
  return picks;
}

}  // namespace dojo::grading
