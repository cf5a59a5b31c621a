#include "grading/reports/publish.hpp"

#include <algorithm>

#include "grading/reports/feedback.hpp"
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
  const std::string who =
      student.id + (student.name == student.id ? "" : " (" + student.name + ")") + ": ";
  for (const std::string& note : notes) list.push_back(who + note);
}

// Such as "0 -> 10 (dot 0 -> 10)"; empty if nothing differs.
std::string score_change(const Scores::mapped_type& before, const Scores::mapped_type& now) {
  if (before == now) return "";
  const auto step = [&](const std::string& name) {
    return (before.contains(name) ? before.at(name) : "none") + " -> " + now.at(name);
  };
  std::vector<std::string> parts;
  for (const auto& [name, score] : now) {
    if (name.empty() || (before.contains(name) && before.at(name) == score)) continue;
    parts.push_back(name + " " + step(name));
  }
  return step("") + (parts.empty() ? "" : " (" + join(parts, ", ") + ")");
}

std::vector<std::string> list_changes(const ClassRecord& record, Scores before, const Scores& now,
                                      const fs::path& folder) {
  std::vector<std::string> changes;
  for (const Student& student : record.students) {
    const std::string change = score_change(before[student.id], now.at(student.id));
    if (!change.empty()) add_notes(changes, student, {change});
    before.erase(student.id);
  }
  for (auto& [id, scores] : before) {
    changes.push_back(id + ": " + scores[""] + " -> no longer in the download");
    fs::remove(folder / "feedback" / feedback_file_name(id));
  }
  const fs::path log = folder / "changes.txt";
  if (!changes.empty()) {
    write_file_atomically(
        log, try_read_file(log).value_or("") + utc_now() + '\n' + as_lines(changes) + '\n');
  }
  return changes;
}

void write_gradebook(const std::optional<Gradebook>& gradebook, const std::vector<Mark>& marks,
                     const ClassRecord& record, Summary& summary) {
  const fs::path file = summary.folder / "gradebook.csv";
  if (gradebook) {
    const FilledGradebook filled =
        gradebook->fill(marks, record.max_score(), platform_from_name(record.platform));
    write_file_atomically(file, filled.bytes);
    summary.attention.insert(summary.attention.end(), filled.attention.begin(),
                             filled.attention.end());
    summary.gradebook = "Filled " + in_quotes(filled.column) + " for " +
                        counted(filled.rows, "student") + ". Import " + file.string();
  } else if (fs::exists(file) && summary.changes && !summary.changes->empty()) {
    fs::rename(file, summary.folder / "gradebook.outdated.csv");
    summary.attention.emplace_back(
        "Scores changed, so gradebook.csv is now gradebook.outdated.csv. Pass --gradebook again.");
  }
}

}  // namespace

std::string Summary::text() const {
  std::string text = "Graded " + counted(students - without_score, "student");
  if (mean) text += ", mean " + score_text(mean) + " of " + score_text(max_score);
  if (without_score > 0) text += "; " + std::to_string(without_score) + " more without a score yet";
  text += ".\n";
  if (changes && changes->empty()) text += "No score changed.\n";
  if (changes && !changes->empty()) {
    text += counted(changes->size(), "score") + " changed (" + (folder / "changes.txt").string() +
            "):\n" + first_items(*changes);
  }
  if (!attention.empty()) {
    text += counted(attention.size(), "item") + " for you to look at (" +
            (folder / "attention.txt").string() + "):\n" + first_items(attention);
  }
  if (!gradebook.empty()) text += gradebook + '\n';
  return text + "The class at a glance: " + (folder / "report.html").string() + '\n';
}

Summary publish(const ClassRecord& record, const Store& store,
                const std::vector<Override>& overrides, const std::optional<Gradebook>& gradebook,
                const fs::path& folder) {
  Summary summary{folder, record.students.size(), 0, {}, record.max_score(), record.attention, {},
                  ""};
  const auto idle_overrides = check_overrides(overrides, record);
  summary.attention.insert(summary.attention.end(), idle_overrides.begin(), idle_overrides.end());
  std::vector<std::unique_ptr<Report>> reports;
  for (const auto start :
       {feedback_report, grades_report, junit_report, class_page_report, results_report}) {
    reports.push_back(start(record, folder));
  }

  std::vector<std::string> repairs = record.repairs;
  std::vector<Mark> marks;
  Scores scores;
  double sum = 0;
  for (const Student& student : record.students) {
    throw_if_cancelled();
    const StudentGrade grade = grade_of(student, record, store, overrides);
    for (const auto& report : reports) report->add(grade);
    add_notes(repairs, student, student.repairs);
    add_notes(summary.attention, student, grade.attention);
    marks.push_back({student.id, student.name, grade.score, feedback_summary(grade)});
    scores[student.id][""] = score_text(grade.score, "none");
    for (const ExerciseGrade& part : grade.exercises) {
      scores[student.id][part.result.exercise] = score_text(part.result.score, "none");
    }
    sum += grade.score.value_or(0);
    if (!grade.score) ++summary.without_score;
  }
  if (summary.students > summary.without_score) {
    summary.mean = sum / static_cast<double>(summary.students - summary.without_score);
  }

  const Store history(folder);
  if (auto before = history.scores()) {
    summary.changes = list_changes(record, std::move(*before), scores, folder);
  }
  write_gradebook(gradebook, marks, record, summary);
  write_file_atomically(folder / "repairs.txt", as_lines(repairs));
  write_file_atomically(folder / "attention.txt", as_lines(summary.attention));
  for (const auto& report : reports) report->finish(summary.attention);
  // These two come last: after a kill, changes are listed again, and a shard counts as unfinished.
  history.keep_scores(scores);
  record.save(folder / "audit.json");
  return summary;
}

}  // namespace dojo::grading
