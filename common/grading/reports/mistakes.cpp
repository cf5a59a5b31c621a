#include "grading/reports/mistakes.hpp"

#include <algorithm>

#include "grading/reports/feedback.hpp"
#include "grading/support/wording.hpp"
#include "runner/support/text.hpp"

namespace dojo::grading {
namespace {

std::string cause_title(const Result& result, const std::string& kind_of_check) {
  for (const BackendResult& backend : result.backends) {
    if (backend.status != result.status || backend.message != result.message) continue;
    if (!backend.errors.empty() && !backend.errors.front().topic.empty()) {
      return "Does not compile: " +
             replace_all(replace_all(backend.errors.front().topic, "-", " "), "_", " ");
    }
    const CheckResult* check = first_cause(backend);
    if (check != nullptr && check->fault) {
      return backend.name + " fault: " + replace_all(check->fault->kind, "_", " ");
    }
    if (check != nullptr && result.status == Status::failed) {
      return "Fails the " + kind_of_check + " " + check->name;
    }
  }
  std::string words = status_words(result.status);
  words[0] = static_cast<char>(words[0] - 'a' + 'A');
  return words;
}

Mistake first_mistake(const ExerciseGrade& grade) {
  if (grade.answer.untouched) return {"Handed in the untouched stub", "", {}};
  const bool open_passed =
      std::none_of(grade.result.backends.begin(), grade.result.backends.end(),
                   [](const BackendResult& backend) { return is_failure(backend.status); });
  const bool hidden = open_passed && grade.hidden;
  const Result& result = hidden ? *grade.hidden : grade.result;
  auto lines = split_lines(result.message);
  lines.resize(std::min<std::size_t>(lines.size(), 8));
  for (std::string& line : lines) line = first_line(line, 300);
  return {cause_title(result, hidden ? "hidden check" : "check"), join(lines, "\n"), {}};
}

}  // namespace

void ExerciseTally::add(const ExerciseGrade& grade, const std::string& name) {
  if (grade.result.status == Status::passed) {
    ++passed;
  } else if (grade.result.status == Status::not_submitted) {
    ++missing;
  } else if (!grade.automatic_score) {
    ++unknown;
  } else {
    ++failed;
    const Mistake made = first_mistake(grade);
    auto same = std::find_if(mistakes.begin(), mistakes.end(),
                             [&](const Mistake& other) { return other.title == made.title; });
    if (same == mistakes.end()) same = mistakes.insert(same, made);
    same->students.push_back(name);
  }
}

std::vector<Mistake> ExerciseTally::commonest() const {
  std::vector<Mistake> sorted = mistakes;
  std::sort(sorted.begin(), sorted.end(), [](const Mistake& a, const Mistake& b) {
    return a.students.size() != b.students.size() ? a.students.size() > b.students.size()
                                                  : a.title < b.title;
  });
  return sorted;
}

}  // namespace dojo::grading
