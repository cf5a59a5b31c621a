#include "grading/reports/feedback.hpp"

#include "grading/support/wording.hpp"
#include "runner/support/sha256.hpp"
#include "runner/support/text.hpp"
#include "runner/terminal/verdict_text.hpp"

namespace dojo::grading {
namespace {

std::string out_of(std::optional<double> score, double max_score) {
  return score ? score_text(score) + " / " + score_text(max_score) : "no score yet";
}

std::string set_by_hand(const Override& item) {
  return "Set by the instructor" + (item.reason.empty() ? "." : ": " + item.reason);
}

std::string lateness_words(const StudentGrade& grade) {
  return "Late: " + score_text(grade.penalty_percent) + "% taken from " +
         score_text(grade.earned, "the score") + ".";
}

}  // namespace

std::string status_words(Status status) {
  switch (status) {
    case Status::compile_error:
      return "does not compile";
    case Status::over_limit:
      return "over a limit";
    case Status::grader_error:
      return "the grader failed";
    default:
      return replace_all(to_string(status), "_", " ");
  }
}

std::string exercise_feedback(const ExerciseGrade& grade, const ClassRecord& record) {
  const Result& result = grade.result;
  std::string text = result.exercise + ": " + out_of(result.score, result.max_score) + " (" +
                     status_words(result.status) + ")\n";
  if (grade.manual) text += "  " + set_by_hand(*grade.manual) + '\n';
  if (!grade.answer.file.empty()) text += "  File: " + grade.answer.file + '\n';
  if (grade.answer.untouched) text += "  This is the exercise as it was handed out.\n";
  if (result.status == Status::grader_error) {
    // Its details may quote the checks, and are of no use to a student.
    return text + "  This is no fault of yours. Your instructor has the details.\n";
  }
  if (result.backends.empty()) {
    text += "  " + one_line(result.message) + '\n';
  } else {
    Result automatic = result;
    automatic.score = grade.automatic_score;
    VerdictView view;
    view.answer = grade.text;
    view.how_to_see_more = "dojo check --verbose";
    text += verdict_text(automatic, view);
  }
  if (grade.hidden) {
    const bool passed = grade.hidden->status == Status::passed;
    text += !grade.hidden->score ? "  Hidden checks: not run\n"
            : passed             ? "  Hidden checks: passed\n"
                                 : "  Hidden checks: not all passed\n";
  }
  // A seed that is short enough to occur by chance is no secret anyway.
  const std::string seed = std::to_string(record.seed);
  return seed.size() < 7 ? text : replace_all(text, seed, "(secret)");
}

std::string student_feedback(const StudentGrade& grade, const ClassRecord& record) {
  const Student& student = *grade.student;
  std::string text = (record.title.empty() ? "Kokkos Dojo" : record.title) + '\n' +
                     student.name_and_id() + "\nScore: " + out_of(grade.score, grade.max_score) +
                     '\n';
  if (grade.manual && grade.manual->score) {
    text += set_by_hand(*grade.manual) + '\n';
  } else if (grade.score && grade.penalty_percent > 0) {
    text += lateness_words(grade) + '\n';
  }
  for (const ExerciseGrade& part : grade.exercises) text += '\n' + exercise_feedback(part, record);
  if (!student.attention.empty() || !student.repairs.empty()) text += "\nAbout your files:\n";
  for (const auto* notes : {&student.attention, &student.repairs}) {
    for (const std::string& note : *notes) text += "  " + note + '\n';
  }
  return text;
}

std::string feedback_summary(const StudentGrade& grade) {
  std::vector<std::string> parts;
  for (const ExerciseGrade& part : grade.exercises) {
    const Result& result = part.result;
    parts.push_back(result.exercise + " " + out_of(result.score, result.max_score) + " (" +
                    (part.manual ? "set by the instructor" : status_words(result.status)) + ").");
  }
  if (grade.manual && grade.manual->score) {
    parts.push_back(set_by_hand(*grade.manual));
  } else if (grade.penalty_percent > 0) {
    parts.push_back(lateness_words(grade));
  }
  return join(parts, " ");
}

std::string feedback_file_name(const std::string& id) {
  std::string name = first_line(id, 80);
  bool is_ascii = true;
  for (char& c : name) {
    const bool other_script = (c & 0x80) != 0;
    is_ascii = is_ascii && !other_script;
    if (other_script || is_word_character(c)) continue;
    if (&c == name.data() || !contains("-.@", {&c, 1})) c = '_';
  }
  const bool is_distinct = is_ascii && lower_case(name) == id;
  return (is_distinct ? name : name + "-" + sha256(id).substr(0, 8)) + ".txt";
}

}  // namespace dojo::grading
