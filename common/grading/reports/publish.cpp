#include "grading/reports/publish.hpp"

#include <algorithm>

#include "grading/gradebook/class_list.hpp"
#include "grading/reports/feedback.hpp"
#include "grading/reports/history.hpp"
#include "grading/reports/report.hpp"
#include "grading/support/wording.hpp"
#include "runner/support/cancellation.hpp"

namespace dojo::grading {
namespace {

std::string as_lines(const std::vector<std::string>& items) {
  return join(items, "\n") + (items.empty() ? "" : "\n");
}

std::string first_items(const std::vector<std::string>& items) {
  constexpr std::size_t most = 10;
  std::string text;
  for (std::size_t i = 0; i < std::min(most, items.size()); ++i) {
    text += "  " + first_line(items[i], 300) + '\n';
  }
  return items.size() > most ? text + "  and " + std::to_string(items.size() - most) + " more\n"
                             : text;
}

void add_notes(std::vector<std::string>& list, const Student& student,
               const std::vector<std::string>& notes) {
  const std::string who = id_and_name(student.id, student.name) + ": ";
  for (const std::string& note : notes) list.push_back(who + note);
}

Mark mark_of(const StudentGrade& grade, const History& history) {
  Mark mark{grade.student->id, grade.student->name, grade.score, feedback_summary(grade), {}, {}};
  if (grade.manual) mark.replaces = grade.manual->instead_of;
  history.recall(mark);
  return mark;
}

void write_gradebook(const FilledGradebook& filled, const Overrides& overrides, DraftFolder& draft,
                     Summary& summary) {
  write_file_atomically(draft.path() / "gradebook.csv", filled.bytes);
  draft.withdraw("gradebook.outdated.csv");
  Review& review = summary.review;
  for (const Decision& decision : filled.decisions) review.add(decision, decision.id, overrides);
  review.notes.insert(review.notes.end(), filled.attention.begin(), filled.attention.end());
  summary.gradebook = "Filled " + in_quotes(filled.column) + " for " +
                      counted(filled.rows, "student") + ". Import " +
                      (draft.target() / "gradebook.csv").string();
}

void retire_gradebook(DraftFolder& draft, Review& review) {
  const auto old = try_read_file(draft.target() / "gradebook.csv");
  if (!old) return;
  write_file_atomically(draft.path() / "gradebook.outdated.csv", *old);
  draft.withdraw("gradebook.csv");
  review.notes.emplace_back(
      "Scores changed, so gradebook.csv is now gradebook.outdated.csv. Pass --gradebook again.");
}

}  // namespace

std::string Summary::text() const {
  std::string text = "Graded " + counted(students - without_score, "student");
  if (mean) text += ", mean " + score_text(mean) + " of " + score_text(max_score);
  if (without_score > 0) text += "; " + std::to_string(without_score) + " more without a score yet";
  text += ".\n";
  const auto& changes = review.changes;
  if (changes && changes->empty()) text += "No score changed.\n";
  if (changes && !changes->empty()) {
    text += counted(changes->size(), "score") + " changed (" + (folder / "changes.txt").string() +
            "):\n" + first_items(*changes);
  }
  const std::vector<std::string> attention = review.attention();
  if (!attention.empty()) {
    text += counted(review.questions.size(), "decision") + " and " +
            counted(review.notes.size(), "note") + " for you (" +
            (folder / "attention.txt").string() + "):\n" + first_items(attention);
  }
  if (!gradebook.empty()) text += gradebook + '\n';
  return text + "Review the class before you release it: " + (folder / "report.html").string() +
         '\n';
}

Summary publish(const ClassRecord& record, const Store& store, const Overrides& overrides,
                const std::optional<Gradebook>& gradebook, const fs::path& folder) {
  const ClassList list = class_list(record, gradebook, overrides);
  Summary summary{folder, list.members.size(), 0, {}, record.max_score(), {}, ""};
  Review& review = summary.review;
  review.notes = record.attention;
  review.notes.insert(review.notes.end(), list.attention.begin(), list.attention.end());
  DraftFolder draft(folder);
  std::vector<std::unique_ptr<Report>> reports;
  for (const auto start :
       {feedback_report, grades_report, junit_report, class_page_report, results_report}) {
    reports.push_back(start(record, draft));
  }

  History history(folder);
  std::vector<std::string> repairs = record.repairs;
  std::vector<Mark> marks;
  double sum = 0;
  for (const ClassMember& student : list.members) {
    throw_if_cancelled();
    const StudentGrade grade = grade_of(student, record, store, overrides);
    for (const auto& report : reports) report->add(grade);
    for (const Decision& decision : grade.decisions) review.add(decision, student.id, overrides);
    add_notes(repairs, student, student.repairs);
    add_notes(review.notes, student, student.attention);
    marks.push_back(mark_of(grade, history));
    history.add(grade);
    sum += grade.score.value_or(0);
    if (!grade.score) ++summary.without_score;
  }
  if (summary.students > summary.without_score) {
    summary.mean = sum / static_cast<double>(summary.students - summary.without_score);
  }

  review.changes = history.changes();
  if (review.changes && !review.changes->empty()) {
    write_file_atomically(draft.path() / "changes.txt",
                          try_read_file(folder / "changes.txt").value_or("") + utc_now() + '\n' +
                              as_lines(*review.changes) + '\n');
    if (!gradebook) retire_gradebook(draft, review);
  }
  if (gradebook) {
    const FilledGradebook filled =
        gradebook->fill(marks, record.max_score(), platform_from_name(record.platform), overrides);
    write_gradebook(filled, overrides, draft, summary);
    history.add(filled);
  }
  write_file_atomically(draft.path() / "repairs.txt", as_lines(repairs));
  write_file_atomically(draft.path() / "attention.txt", review.text());
  // The folder may lie in a checkout that gets published.
  if (!fs::exists(folder / ".gitignore")) write_file(draft.path() / ".gitignore", "*\n");
  for (const auto& report : reports) report->finish(review);
  history.save(draft.path());
  record.save(draft.path() / "audit.json");
  draft.commit("audit.json");  // A shard without it counts as unfinished.
  return summary;
}

}  // namespace dojo::grading
