#include <algorithm>
#include <array>
#include <cmath>
#include <numeric>
#include <utility>

#include "grading/reports/class_page_style.hpp"
#include "grading/reports/feedback.hpp"
#include "grading/reports/mistakes.hpp"
#include "grading/reports/report.hpp"
#include "grading/support/wording.hpp"
#include "runner/support/text.hpp"

namespace dojo::grading {
namespace {

// `opening` may carry attributes. `html` must be escaped already.
std::string tag(const std::string& opening, const std::string& html) {
  return "<" + opening + ">" + html + "</" + opening.substr(0, opening.find(' ')) + ">";
}

std::string text_tag(const std::string& opening, const std::string& text) {
  return tag(opening, escape_markup(text));
}

std::string figures_html(std::vector<double> scores, std::size_t students,
                         const ClassRecord& record) {
  std::sort(scores.begin(), scores.end());
  const std::size_t count = scores.size();
  const auto figure = [](const std::string& value, const std::string& label) {
    return tag("div", text_tag("b", value) + text_tag("span class=soft", label));
  };
  const std::string of_all = " of " + score_text(record.max_score());
  std::string html = figure(std::to_string(students), "students");
  if (count > 0) {
    const double sum = std::accumulate(scores.begin(), scores.end(), 0.0);
    html += figure(score_text(sum / static_cast<double>(count)), "mean," + of_all);
    html +=
        figure(score_text((scores[(count - 1) / 2] + scores[count / 2]) / 2), "median," + of_all);
  }
  html += figure(std::to_string(students - count), "without a score yet");
  return tag("div class=figures", html);
}

std::string histogram_html(const std::vector<double>& scores, double max_score) {
  std::array<std::size_t, 11> bins{};
  for (const double score : scores) {
    const double tenths = max_score > 0 ? std::floor((10 * score / max_score) + 1e-9) : 0;
    ++bins.at(static_cast<std::size_t>(std::min(tenths, 10.0)));
  }
  const std::size_t tallest = std::max<std::size_t>(1, *std::max_element(bins.begin(), bins.end()));
  std::string html;
  for (std::size_t i = 0; i < bins.size(); ++i) {
    const std::size_t count = bins.at(i);
    const std::string height = std::to_string(1 + (80 * count / tallest));
    html +=
        tag("div",
            count == 0 ? "" : std::to_string(count) + tag("i style='height:" + height + "%'", ""));
    html += tag("span", std::to_string(10 * i) + "%");
  }
  return tag(
      "section",
      tag("h2", "Scores " + tag("small", "how many students reached each tenth of the points")) +
          tag("div class=histogram", html));
}

std::string decisions_html(const std::vector<OpenQuestion>& questions) {
  if (questions.empty()) {
    return tag("section class=ready", tag("h2", "Nobody needs a decision"));
  }
  std::string html =
      tag("h2", "Needs your decision " + tag("small", std::to_string(questions.size()))) +
      tag("p class=soft",
          "These grades stay out of the gradebook. Put one of the lines into overrides.csv, and "
          "grade again. A click selects a line.");
  for (const OpenQuestion& question : questions) {
    std::string item = tag("p", text_tag("b", question.who) + " " + escape_markup(question.why));
    for (const Remedy& remedy : question.remedies) {
      item += tag("div class=choice",
                  text_tag("span class=soft", remedy.instruction) + text_tag("code", remedy.line));
    }
    html += tag("div class=decision", item) + '\n';
  }
  return tag("section class=attention", html);
}

std::string list_html(const std::string& heading, const std::vector<std::string>& lines) {
  if (lines.empty()) return "";
  std::string items;
  for (const std::string& line : lines) items += text_tag("li", line) + '\n';
  return tag("section", tag("h2", heading + " " + tag("small", std::to_string(lines.size()))) +
                            tag("ul", items));
}

std::string failed_checks_html(const ClassRecord& record,
                               const std::vector<ExerciseTally>& tallies) {
  constexpr std::size_t most = 10;
  std::vector<std::pair<std::size_t, const Mistake*>> ranked;
  for (std::size_t i = 0; i < tallies.size(); ++i) {
    for (const auto& [name, check] : tallies[i].failed_checks) ranked.emplace_back(i, &check);
  }
  if (ranked.empty()) return "";
  std::ranges::stable_sort(ranked, std::greater{},
                           [](const auto& item) { return item.second->students.size(); });
  ranked.resize(std::min(ranked.size(), most));
  std::string html =
      tag("h2", "To teach again " + tag("small", "the checks that most students failed"));
  for (const auto& [i, check] : ranked) {
    const GradedExercise& exercise = record.exercises[i];
    const std::string share = std::to_string(check->students.size()) + " of " +
                              std::to_string(tallies[i].passed + tallies[i].failed);
    html +=
        tag("details",
            tag("summary", tag("b class=share", share) + " " + escape_markup(check->title) + " " +
                               text_tag("small", exercise.name + ", lesson " + exercise.lesson)) +
                text_tag("pre", check->example) +
                text_tag("p class=soft", join(check->students, "; ")));
  }
  return tag("section", html) + '\n';
}

std::string exercise_html(const GradedExercise& exercise, const ExerciseTally& tally) {
  std::string shares;
  std::string key;
  const auto share = [&](std::size_t count, const std::string& style, const std::string& label) {
    if (count == 0) return;
    shares += tag("i class=" + style + " style='flex:" + std::to_string(count) + "'", "");
    key += tag("span", tag("i class=" + style, "") + " " + std::to_string(count) + " " + label);
  };
  share(tally.passed, "passed", "passed");
  share(tally.failed, "failed", "did not pass");
  share(tally.unknown, "unknown", "without a verdict");
  share(tally.missing, "missing", "not submitted");
  std::string html =
      tag("h2", escape_markup(exercise.name) + " " + text_tag("small", exercise.title)) +
      tag("div class=shares", shares) + tag("p class=key", key);
  if (!tally.mistakes.empty()) html += tag("h3", "Commonest mistakes");
  std::string details = "details open";
  for (const Mistake& mistake : tally.commonest()) {
    html += tag(std::exchange(details, "details"),
                tag("summary", tag("b", std::to_string(mistake.students.size())) + " " +
                                   escape_markup(mistake.title)) +
                    (mistake.example.empty() ? "" : text_tag("pre", mistake.example)) +
                    text_tag("p class=soft", join(mistake.students, "; ")));
  }
  return tag("section", html) + '\n';
}

std::string score_cell(const ExerciseGrade& grade) {
  const Result& result = grade.result;
  std::string style = result.status == Status::passed ? "passed" : "failed";
  if (result.status == Status::not_submitted) style = "missing";
  if (!result.score) style = "unknown";
  if (grade.manual) return tag("td", score_text(result.score) + " " + tag("small", "override"));
  const std::string words = result.status == Status::passed ? "" : status_words(result.status);
  return tag("td class=" + style, score_text(result.score) + " " + tag("small", words));
}

std::string footer_html(const ClassRecord& record) {
  const RunRecord& run = record.runs.front();
  return text_tag("footer", "Graded " + run.finished + " by Kokkos Dojo " + run.dojo_version +
                                " with " + run.compiler + " and Kokkos " + run.kokkos_version +
                                " on " + join(run.backends, ", ") + ". Sandbox: " + run.sandbox +
                                ". The full record is in audit.json.");
}

class ClassPage : public Report {
 public:
  ClassPage(const ClassRecord& record, DraftFolder& out)
      : record_(record), file_(out.path() / "report.html"), tallies_(record.exercises.size()) {}

  void add(const StudentGrade& grade) override {
    const Student& student = *grade.student;
    ++students_;
    if (grade.score) scores_.push_back(*grade.score);
    std::string remark =
        grade.penalty_percent > 0 ? "late, -" + score_text(grade.penalty_percent) + "%" : "";
    if (grade.manual && grade.manual->score) remark = "override";
    std::string row =
        tag("td",
            text_tag("a href='feedback/" + feedback_file_name(student.id) + "'", student.name) +
                " " + text_tag("span class=soft", student.name == student.id ? "" : student.id)) +
        (grade.score ? tag("td", tag("b", score_text(grade.score)) + " " + tag("small", remark))
                     : tag("td class=unknown", tag("small", "none yet")));
    for (std::size_t i = 0; i < tallies_.size(); ++i) {
      tallies_[i].add(grade.exercises[i], student.name);
      row += score_cell(grade.exercises[i]);
    }
    rows_ += tag("tr", row) + '\n';
  }

  void finish(const Review& review) override {
    const std::string title = record_.title.empty() ? "Class report" : record_.title;
    std::string html =
        "<!DOCTYPE html>\n<html lang=en>\n<meta charset=utf-8>\n"
        "<meta name=viewport content='width=device-width, initial-scale=1'>\n"
        "<meta http-equiv=Content-Security-Policy "
        "content=\"default-src 'none'; style-src 'unsafe-inline'\">\n" +
        text_tag("title", title) + tag("style", std::string(class_page_style)) + '\n';
    html += tag("header",
                text_tag("h1", title) +
                    text_tag("p class=soft", counted(tallies_.size(), "exercise") + ", " +
                                                 score_text(record_.max_score()) +
                                                 " points. This page is for instructors only."));
    html += decisions_html(review.questions) + failed_checks_html(record_, tallies_) +
            list_html("Changed since the last run",
                      review.changes.value_or(std::vector<std::string>{})) +
            list_html("Notes", review.notes) + figures_html(scores_, students_, record_) +
            histogram_html(scores_, record_.max_score()) + '\n';
    std::string headings = tag("th", "Student") + tag("th", "Score");
    for (std::size_t i = 0; i < tallies_.size(); ++i) {
      html += exercise_html(record_.exercises[i], tallies_[i]);
      headings += text_tag("th", record_.exercises[i].name);
    }
    html += tag("section", tag("h2", "Students") +
                               tag("div class=wide", tag("table", tag("tr", headings) + rows_)));
    write_file_atomically(file_, html + footer_html(record_) + "\n</html>\n");
  }

 private:
  const ClassRecord& record_;
  fs::path file_;
  std::vector<ExerciseTally> tallies_;
  std::vector<double> scores_;
  std::size_t students_ = 0;
  std::string rows_;
};

}  // namespace

std::unique_ptr<Report> class_page_report(const ClassRecord& record, DraftFolder& out) {
  return std::make_unique<ClassPage>(record, out);
}

}  // namespace dojo::grading
