#include "grading/reports/mistakes.hpp"

#include <algorithm>

#include "grading/reports/feedback.hpp"
#include "grading/support/wording.hpp"
#include "runner/support/text.hpp"

namespace dojo::grading {
namespace {

std::string as_words(const std::string& name) {
  return replace_all(replace_all(name, "-", " "), "_", " ");
}

std::string cause_title(const BackendResult& backend, const std::string& kind_of_check) {
  if (!backend.errors.empty() && !backend.errors.front().topic.empty()) {
    return "Does not compile: " + as_words(backend.errors.front().topic);
  }
  const CheckResult* check = first_cause(backend);
  if (check != nullptr && check->fault)
    return backend.name + " fault: " + as_words(check->fault->kind);
  if (check != nullptr && backend.status == Status::failed) {
    return "Fails the " + kind_of_check + " " + check->name;
  }
  std::string words = status_words(backend.status);
  words[0] = static_cast<char>(words[0] - 'a' + 'A');
  return words;
}

std::string cause_example(const BackendResult& backend) {
  auto lines = split_lines(backend.message);
  lines.resize(std::min<std::size_t>(lines.size(), 8));
  if (const CheckResult* check = first_cause(backend); check != nullptr && !check->notes.empty()) {
    lines.push_back("Likely cause: " + check->notes.front());
  }
  for (std::string& line : lines) line = first_line(line, 300);
  return join(lines, "\n");
}

// The backend from which `result` has its status and message.
const BackendResult* backend_at_fault(const Result& result) {
  for (const BackendResult& backend : result.backends) {
    if (is_failure(backend.status) && backend.message == result.message) return &backend;
  }
  return nullptr;
}

Mistake first_mistake(const ExerciseGrade& grade) {
  if (grade.answer.untouched) return {"Handed in the untouched stub", "", {}};
  const BackendResult* backend = backend_at_fault(grade.result);
  const bool hidden = backend == nullptr && grade.hidden;
  if (hidden) backend = backend_at_fault(*grade.hidden);
  if (backend == nullptr) return {"Other", first_line(grade.result.message, 300), {}};
  return {cause_title(*backend, hidden ? "hidden check" : "check"), cause_example(*backend), {}};
}

// Each check once, by its name.
std::map<std::string, std::string> failed_checks_of(const ExerciseGrade& grade) {
  std::map<std::string, std::string> messages;
  const auto add = [&](const Result& result, const std::string& kind) {
    for (const BackendResult& backend : result.backends) {
      for (const CheckResult& check : backend.checks) {
        if (!is_failure(check.status)) continue;
        messages.try_emplace(check.name + kind,
                             backend.name + ": " + first_line(check.message, 300));
      }
    }
  };
  if (!grade.answer.untouched) add(grade.result, "");
  if (!grade.answer.untouched && grade.hidden) add(*grade.hidden, " (hidden)");
  return messages;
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
    for (const auto& [check, message] : failed_checks_of(grade)) {
      failed_checks.try_emplace(check, Mistake{check, message, {}})
          .first->second.students.push_back(name);
    }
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
