#include <algorithm>

#include "grading/intake/intake.hpp"
#include "grading/record/grades.hpp"

namespace dojo::grading {
namespace {

Result scored_verdict(const Exercise& exercise, std::optional<Result> verdict) {
  if (!verdict) {
    return unjudged_result(exercise, Status::grader_error,
                           "The verdict is missing from the record. Grade again.");
  }
  if (verdict->backends.empty()) {
    return unjudged_result(exercise, verdict->status, verdict->message);
  }
  return summarise(exercise, std::move(verdict->backends));
}

// Whether they passed, task by task, is all that the hidden checks add to what a student sees.
void add_hidden_outcome(const Exercise& exercise, const Result& hidden, Result& result) {
  if (!hidden.score) {
    result.status = hidden.status;
    result.message = "The hidden checks could not be run.";
    result.score.reset();
    return;
  }
  std::vector<BackendResult> all = result.backends;
  all.insert(all.end(), hidden.backends.begin(), hidden.backends.end());
  const Result both = summarise(exercise, std::move(all));
  result.score = both.score;
  result.tasks = both.tasks;
  if (result.status == Status::passed && hidden.status != Status::passed) {
    result.status = Status::failed;
    result.message = "The hidden checks did not all pass.";
  }
}

}  // namespace

bool hidden_checks_matter(const Result& open) {
  return std::ranges::any_of(open.tasks, &TaskResult::passed);
}

ExerciseGrade judged_grade(const Answer& answer, const Exercise& exercise,
                           const Conditions& conditions, const Store& store) {
  ExerciseGrade grade;
  grade.answer = answer;
  grade.conditions = conditions.open.substr(0, 16) + conditions.hidden.substr(0, 16);
  if (answer.problem) {
    grade.result = unjudged_result(exercise, *answer.problem, answer.message);
  } else {
    grade.text =
        try_read_file(answer_file(store.answers_folder(), answer.text_sha256)).value_or("");
    grade.result = scored_verdict(exercise, store.verdict(conditions.open, answer.text_sha256));
    if (!conditions.hidden.empty() && hidden_checks_matter(grade.result)) {
      grade.hidden = scored_verdict(exercise, store.verdict(conditions.hidden, answer.text_sha256));
      add_hidden_outcome(exercise, *grade.hidden, grade.result);
    }
  }
  grade.result.file = exercise.file_name();
  grade.automatic_score = grade.result.score;
  grade.best_score = grade.result.score.value_or(0);
  return grade;
}

bool rival_matters(const Rival& rival, const Answer& answer, const Result& result) {
  if (!answer.holds_work() || result.status != Status::passed) return true;
  return !answer.picked && rival.arrival.is_after(answer.arrival);
}

}  // namespace dojo::grading
