#include "grading/record/grades.hpp"

#include <algorithm>

#include "grading/record/lateness.hpp"
#include "grading/support/wording.hpp"

namespace dojo::grading {
namespace {

// A Decision, before it is known whose it is.
struct Doubt {
  std::string why;
  std::vector<Choice> choices;
};

Choice to_give(const Override& row, double points, double known, double most) {
  return {"give " + score_text(points), row.giving(points, known, most)};
}

Choice to_score_by_hand(Override row) {
  row.file.clear();
  row.days_late.reset();
  return {"give a score of your own", row};
}

// `known` is the most that the checks are known to give, and `most` the maximum.
std::optional<Doubt> doubt_in_score(const Override& row, double known, double most) {
  const double score = round_score(row.score.value());
  const std::string gives = row.where() + " gives " + (row.has_plus ? "+" : "") + score_text(score);
  if (row.has_plus) {
    return Doubt{gives + ", which may be a bonus on " + score_text(known) + " or the score itself.",
                 {to_give(row, known + score, known, most), to_give(row, score, known, most)}};
  }
  const auto covers = [&](double other) { return round_score(other) >= round_score(known); };
  if (score < round_score(known) && std::ranges::none_of(row.instead_of, covers)) {
    Doubt doubt{gives + ", but the checks give " + score_text(known) + ".",
                {to_give(row, score, known, most), to_give(row, known, known, most)}};
    // The two columns are easily mixed up.
    if (row.exercise.empty() && !row.days_late && score == static_cast<int>(score)) {
      Override days = row;
      days.score.reset();
      days.instead_of.clear();
      days.days_late = static_cast<int>(score);
      doubt.choices.push_back(
          {"count " + counted(static_cast<std::size_t>(score), "day") + " late", days});
    }
    return doubt;
  }
  if (score > round_score(most) && row.instead_of.empty()) {
    return Doubt{gives + " of only " + score_text(most) + " points.",
                 {to_give(row, score, known, most), to_give(row, most, known, most)}};
  }
  return std::nullopt;
}

struct ScoredRival {
  Rival rival;
  std::optional<double> score;
};

// One student's grade for one exercise, and all that could make it wrong.
class ExerciseReview {
 public:
  ExerciseReview(Answer answer, const Exercise& exercise, const Conditions& conditions,
                 const Store& store, Override row)
      : row_(std::move(row)), most_(exercise.points()) {
    follow_pick(answer);
    grade_ = judged_grade(answer, exercise, conditions, store);
    for (const Rival& rival : answer.rivals) {
      if (!rival_matters(rival, answer, grade_.result)) continue;
      Answer other;
      other.text_sha256 = rival.text_sha256;
      ScoredRival& scored = rivals_.emplace_back(ScoredRival{rival, {}});
      if (rival.text_sha256.empty()) continue;
      scored.score = judged_grade(other, exercise, conditions, store).result.score;
      grade_.best_score = std::max(grade_.best_score, scored.score.value_or(0));
    }
    doubt_ = row_.score ? doubt_in_score(row_, grade_.best_score, most_) : doubt_in_verdict();
    if (!doubt_ && row_.score) {
      grade_.manual = row_;
      grade_.result.score = row_.score;
    } else if (doubt_ && grade_.result.score) {
      withhold_score();
    }
  }

  [[nodiscard]] const ExerciseGrade& grade() const { return grade_; }
  [[nodiscard]] const std::optional<Doubt>& doubt() const { return doubt_; }

 private:
  // Intake does this for the files of the present download, and this for those of an earlier one.
  void follow_pick(Answer& answer) const {
    if (row_.file.empty()) return;
    const auto named = std::ranges::find(answer.rivals, row_.file, &Rival::file);
    if (named != answer.rivals.end() && !named->text_sha256.empty()) {
      Answer chosen;
      chosen.exercise = answer.exercise;
      chosen.file = named->file;
      chosen.text_sha256 = named->text_sha256;
      chosen.arrival = named->arrival;
      answer.rivals.erase(named);
      if (!answer.problem) {
        answer.rivals.push_back({answer.file, answer.text_sha256, true, true, answer.arrival});
      }
      chosen.rivals = std::move(answer.rivals);
      answer = std::move(chosen);
    }
    if (answer.file == row_.file) answer.picked = true;
  }

  [[nodiscard]] bool casts_doubt(const ScoredRival& other) const {
    const Answer& answer = grade_.answer;
    const bool better =
        other.score && round_score(*other.score) > round_score(*grade_.result.score);
    if (answer.picked) return better;
    if (!answer.holds_work()) return true;
    return other.rival.resembles &&
           (better || !other.score || other.rival.arrival.is_after(answer.arrival));
  }

  [[nodiscard]] std::optional<Doubt> doubt_in_verdict() const {
    const Answer& answer = grade_.answer;
    const auto& score = grade_.result.score;
    std::vector<std::string> files;
    for (const ScoredRival& other : rivals_) {
      if (score && casts_doubt(other)) files.push_back(other.rival.file);
    }
    std::string why;
    if (!row_.file.empty() && row_.file != answer.file) {
      why = row_.where() + " names " + in_quotes(row_.file) +
            ", which is none of this student's files.";
    } else if (!score) {
      const Result& cause = grade_.hidden && !grade_.hidden->score ? *grade_.hidden : grade_.result;
      why = "No score (" + to_string(cause.status) + "). " + first_line(cause.message, 2000);
    } else if (files.empty()) {
      return std::nullopt;
    } else {
      why = (answer.file.empty()   ? "No file has its name"
             : answer.holds_work() ? answer.file + " gets " + score_text(score)
                                   : answer.file + " holds no work") +
            ", but the answer may be in " + join(files, ", ") + ".";
    }
    return Doubt{why, choices()};
  }

  [[nodiscard]] std::vector<Choice> choices() const {
    std::vector<Choice> all;
    for (const auto& [rival, score] : rivals_) {
      if (!rival.can_be_named) continue;
      Override row = score && round_score(*score) < round_score(grade_.best_score)
                         ? row_.giving(*score, grade_.best_score, most_)
                         : row_;
      row.file = rival.file;
      all.push_back(
          {"grade " + rival.file + (score ? ", which gets " + score_text(score) : ""), row});
    }
    if (const auto& score = grade_.result.score) {
      all.push_back(to_give(row_, *score, grade_.best_score, most_));
      if (row_.file != grade_.answer.file) all.back().row.file.clear();
    }
    if (all.empty()) all.push_back(to_score_by_hand(row_));
    return all;
  }

  // The student reads this, so it leaves out the instructor's overrides.
  void withhold_score() {
    Result& result = grade_.result;
    result.status = Status::ambiguous;
    result.message = "Your instructor has yet to decide what counts here.";
    result.score.reset();
    result.backends.clear();
    for (TaskResult& task : result.tasks) task.passed = false;
    grade_.hidden.reset();
    grade_.automatic_score.reset();
  }

  Override row_;
  double most_;
  ExerciseGrade grade_;
  std::vector<ScoredRival> rivals_;
  std::optional<Doubt> doubt_;
};

Lateness settled_lateness(const ClassMember& student, const LatePolicy& policy,
                          const Overrides& overrides) {
  Lateness lateness = lateness_of(student, policy);
  DaysLate& days = lateness.days;
  if (const auto own = overrides.row_for(student.id, "").days_late) {
    days = {*own, *own};
  } else if (const auto usual = overrides.row_for(std::string(everybody), "").days_late) {
    days.least = days.most = std::clamp(*usual, days.least, days.most);
  } else if (!policy.has_penalty() && days.least == 0 && !lateness.is_whole_class) {
    days.least = std::min(days.most, 1);  // It costs nothing, so the platform's word will do.
  }
  return lateness;
}

Decision lateness_decision(const ClassMember& student, const Lateness& lateness,
                           const Overrides& overrides) {
  Decision decision{student.id, student.name, lateness.doubt, {}};
  if (lateness.is_whole_class) decision.id = decision.name = everybody;
  Override row = overrides.row_for(decision.id, "");
  for (const int days : {lateness.days.least, lateness.days.least + 1}) {
    row.days_late = days;
    decision.choices.push_back(
        {"count " + counted(static_cast<std::size_t>(days), "day") + " late", row});
  }
  if (lateness.is_whole_class) {
    decision.choices.resize(1);
    decision.choices[0].meaning = "take all as on time who have no days_late of their own";
  }
  return decision;
}

}  // namespace

StudentGrade grade_of(const ClassMember& student, const ClassRecord& record, const Store& store,
                      const Overrides& overrides) {
  StudentGrade grade;
  grade.student = &student;
  grade.max_score = record.max_score();
  const auto hold = [&](const Doubt& doubt, const std::string& subject) {
    grade.decisions.push_back({student.id, student.name, subject + doubt.why, doubt.choices});
  };
  const RunRecord& run = record.run_of(student.submission_id);
  double known = 0;
  for (std::size_t i = 0; i < record.exercises.size(); ++i) {
    const Exercise exercise = record.exercises[i].exercise();
    const ExerciseReview review(student.answer_to(exercise.name), exercise, run.conditions[i],
                                store, overrides.row_for(student.id, exercise.name));
    const ExerciseGrade& part = grade.exercises.emplace_back(review.grade());
    known += part.result.score.value_or(part.best_score);
    if (review.doubt()) hold(*review.doubt(), exercise.name + ": ");
  }
  if (grade.decisions.empty()) grade.earned = known;

  const Lateness lateness = settled_lateness(student, record.late, overrides);
  const auto after_penalty = [&](int days) {
    return round_score(known * (100 - record.late.penalty_percent(days)) / 100);
  };
  grade.days_late = lateness.days.least;
  grade.penalty_percent = record.late.penalty_percent(grade.days_late);
  const double automatic = after_penalty(grade.days_late);
  const Override total = overrides.row_for(student.id, "");
  if (total.score) {
    grade.decisions.clear();
    if (const auto doubt = doubt_in_score(total, automatic, grade.max_score)) hold(*doubt, "");
  } else if (!student.doubt.empty()) {
    hold({student.doubt, {to_give(total, automatic, automatic, grade.max_score)}}, "");
  } else if (automatic != after_penalty(lateness.days.most)) {
    grade.decisions.push_back(lateness_decision(student, lateness, overrides));
  }
  if (!grade.decisions.empty()) return grade;
  if (total.line != 0) grade.manual = total;
  grade.score = total.score.value_or(automatic);
  return grade;
}

}  // namespace dojo::grading
