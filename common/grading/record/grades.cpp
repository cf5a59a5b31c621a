#include "grading/record/grades.hpp"

#include <algorithm>

#include "grading/intake/intake.hpp"
#include "grading/support/csv.hpp"
#include "grading/support/wording.hpp"
#include "runner/support/error.hpp"
#include "runner/support/suggest.hpp"

namespace dojo::grading {
namespace {

std::optional<Override> override_for(const std::vector<Override>& overrides, const Student& student,
                                     const std::string& exercise) {
  for (const Override& item : overrides) {
    if (item.exercise == lower_case(exercise) && item.concerns(student.id)) return item;
  }
  return std::nullopt;
}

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

ExerciseGrade judged_grade(const Student& student, const Exercise& exercise,
                           const Conditions& conditions, const Store& store) {
  ExerciseGrade grade;
  grade.answer = {exercise.name, "", "", "", false, Status::not_submitted, "No file was found."};
  for (const Answer& answer : student.answers) {
    if (answer.exercise == exercise.name) grade.answer = answer;
  }
  const Answer& answer = grade.answer;
  if (answer.problem) {
    grade.result = unjudged_result(exercise, *answer.problem, answer.message);
    return grade;
  }
  grade.text = try_read_file(answer_file(store.answers_folder(), answer.text_sha256)).value_or("");
  grade.result = scored_verdict(exercise, store.verdict(conditions.open, answer.text_sha256));
  if (!conditions.hidden.empty() && hidden_checks_matter(grade.result)) {
    grade.hidden = scored_verdict(exercise, store.verdict(conditions.hidden, answer.text_sha256));
    add_hidden_outcome(exercise, *grade.hidden, grade.result);
  }
  return grade;
}

void apply_lateness(const LatePolicy& late, StudentGrade& grade) {
  const Student& student = *grade.student;
  if (grade.manual && grade.manual->days_late) {
    grade.days_late = *grade.manual->days_late;
  } else if (student.handed_in) {
    grade.days_late = late.days_late(*student.handed_in);
  } else if (student.marked_late) {
    grade.days_late = 1;
    if (late.percent_per_day > 0) {
      grade.attention.emplace_back(
          "Late, but the download does not say by how much. Counted as one day; an override's "
          "days_late changes that.");
    }
  }
  grade.penalty_percent = late.penalty_percent(grade.days_late);
}

void note_unknown_score(const ExerciseGrade& part, StudentGrade& grade) {
  const Result& cause = part.hidden && !part.hidden->score ? *part.hidden : part.result;
  std::erase(grade.attention, cause.message);
  grade.attention.push_back(part.result.exercise + " has no score (" + to_string(cause.status) +
                            "). " + first_line(cause.message, 2000));
}

void note_extra_credit(const Override& item, double max_score, StudentGrade& grade) {
  if (round_score(item.score.value_or(0)) <= round_score(max_score)) return;
  grade.attention.push_back(item.where + " gives " + score_text(item.score) + " of only " +
                            score_text(max_score) + " points.");
}

}  // namespace

bool hidden_checks_matter(const Result& open) {
  return std::any_of(open.tasks.begin(), open.tasks.end(),
                     [](const TaskResult& task) { return task.passed; });
}

StudentGrade grade_of(const Student& student, const ClassRecord& record, const Store& store,
                      const std::vector<Override>& overrides) {
  StudentGrade grade;
  grade.student = &student;
  grade.max_score = record.max_score();
  grade.attention = student.attention;
  grade.manual = override_for(overrides, student, "");
  const bool total_is_given = grade.manual && grade.manual->score;
  grade.earned = 0;
  const RunRecord& run = record.run_of(student.id);
  for (std::size_t i = 0; i < record.exercises.size(); ++i) {
    const Exercise exercise = record.exercises[i].exercise();
    ExerciseGrade part = judged_grade(student, exercise, run.conditions[i], store);
    part.result.file = exercise.file_name();
    part.automatic_score = part.result.score;
    if (const auto item = override_for(overrides, student, exercise.name); item && item->score) {
      part.manual = item;
      part.result.score = item->score;
      note_extra_credit(*item, exercise.points(), grade);
      if (part.automatic_score > item->score) {
        grade.attention.push_back(item->where + " gives less than the " +
                                  score_text(part.automatic_score) + " that the checks now give.");
      }
    }
    if (!part.result.score) {
      grade.earned.reset();
      if (!total_is_given) note_unknown_score(part, grade);
    } else if (grade.earned) {
      *grade.earned += *part.result.score;
    }
    grade.exercises.push_back(std::move(part));
  }
  apply_lateness(record.late, grade);
  if (total_is_given) {
    grade.score = grade.manual->score;
    note_extra_credit(*grade.manual, grade.max_score, grade);
  } else if (grade.earned) {
    grade.score = round_score(*grade.earned * (100 - grade.penalty_percent) / 100);
  }
  return grade;
}

std::vector<std::string> check_overrides(const std::vector<Override>& overrides,
                                         const ClassRecord& record) {
  std::vector<std::string> names;
  names.reserve(record.exercises.size());
  for (const GradedExercise& exercise : record.exercises)
    names.push_back(lower_case(exercise.name));
  std::multimap<std::string, const Student*> students;
  for (const Student& student : record.students) {
    students.emplace(comparable_id(student.id), &student);
  }
  std::vector<std::string> unused;
  for (const Override& item : overrides) {
    if (!item.exercise.empty() && std::count(names.begin(), names.end(), item.exercise) == 0) {
      throw UserError(item.where + ": " + in_quotes(item.exercise) + " is not being graded." +
                      did_you_mean(item.exercise, names));
    }
    const std::string id = comparable_id(item.student);
    if (students.count(id) > 1) {
      throw UserError(item.where + ": " + in_quotes(item.student) +
                      " could be several students. Rename one of their folders.");
    }
    const auto found = students.find(id);
    const auto is_picked = [&](const Answer& answer) { return answer.file == item.file; };
    if (found == students.end()) {
      unused.push_back(item.where + " has no effect: no submission has the id " +
                       in_quotes(item.student) + ".");
    } else if (const auto& answers = found->second->answers;
               !item.file.empty() && std::none_of(answers.begin(), answers.end(), is_picked)) {
      unused.push_back(item.where + ": the student has no file " + in_quotes(item.file) +
                       " that can be graded.");
    }
  }
  return unused;
}

}  // namespace dojo::grading
