#include "runner/verdict/verdict.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "runner/support/error.hpp"

namespace dojo {
namespace {

constexpr std::array<std::string_view, 10> status_names{
    "passed",     "failed",        "compile_error", "crashed", "timed_out",
    "over_limit", "not_submitted", "ambiguous",     "not_run", "grader_error"};

/// Which of two outcomes says more about an answer. A pass outranks only the lack of a verdict.
std::ptrdiff_t gravity(Status status) {
  constexpr std::array order{Status::not_run,       Status::passed,        Status::failed,
                             Status::crashed,       Status::over_limit,    Status::timed_out,
                             Status::compile_error, Status::not_submitted, Status::ambiguous,
                             Status::grader_error};
  return std::ranges::find(order, status) - order.begin();
}

bool has_fault(const BackendResult& backend) {
  const CheckResult* cause = first_cause(backend);
  return cause != nullptr && cause->fault;
}

bool task_passed(int task, int task_count, const std::vector<BackendResult>& backends) {
  bool proven = false;
  for (const BackendResult& backend : backends) {
    if (backend.status == Status::not_run) continue;
    // A failure that no check accounts for, such as a compile error, counts against every task.
    if (backend.status != Status::passed && first_cause(backend) == nullptr) return false;
    for (const CheckResult& check : backend.checks) {
      const int owner = task_count == 1 ? 1 : task_of_check(check.name);
      if (owner != task && owner >= 1 && owner <= task_count) continue;
      if (check.status != Status::passed) return false;
      proven = proven || owner == task;
    }
  }
  return proven;
}

}  // namespace

std::string to_string(Status status) {
  return std::string(status_names.at(static_cast<std::size_t>(status)));
}

Status status_from_string(std::string_view name) {
  const auto found = std::ranges::find(status_names, name);
  if (found == status_names.end()) throw UserError("unknown status \"" + std::string(name) + "\"");
  return static_cast<Status>(found - status_names.begin());
}

bool is_failure(Status status) {
  return gravity(status) >= gravity(Status::failed) &&
         gravity(status) <= gravity(Status::compile_error);
}

Standing standing_of(const BackendResult& backend) {
  const Status status = backend.status;
  if (status != Status::passed && !is_failure(status)) return Standing::provisional;
  const bool met_limit = status == Status::timed_out || status == Status::over_limit;
  return met_limit || backend.lacked_header ? Standing::this_machine : Standing::lasting;
}

const CheckResult* first_cause(const BackendResult& backend) {
  const auto found = std::ranges::max_element(backend.checks, {}, [](const CheckResult& check) {
    return std::pair(gravity(check.status), check.fault.has_value());
  });
  return found != backend.checks.end() && is_failure(found->status) ? &*found : nullptr;
}

int task_of_check(std::string_view name) {
  constexpr std::string_view prefix = "Task";
  int task = 0;
  if (name.starts_with(prefix)) {
    std::from_chars(name.data() + prefix.size(), name.data() + name.size(), task);
  }
  return task;
}

Result summarise(const Exercise& exercise, std::vector<BackendResult> backends) {
  Result result = unjudged_result(exercise, Status::not_run, "no backend ran the checks");
  result.backends = std::move(backends);
  const auto gravest =
      std::ranges::max_element(result.backends, {}, [](const BackendResult& backend) {
        return std::pair(gravity(backend.status), has_fault(backend));
      });
  if (gravest == result.backends.end()) return result;
  result.status = gravest->status;
  result.message = gravest->message;
  if (result.status != Status::passed && !is_failure(result.status)) return result;

  double score = 0;
  const int count = static_cast<int>(result.tasks.size());
  for (int i = 0; i < count; ++i) {
    TaskResult& task = result.tasks[static_cast<std::size_t>(i)];
    task.passed = task_passed(i + 1, count, result.backends);
    if (task.passed) score += task.max_score;
  }
  result.score = score;
  return result;
}

Result unjudged_result(const Exercise& exercise, Status status, std::string message) {
  Result result;
  result.exercise = exercise.name;
  result.file = display_path(exercise.student_file(), exercise.root);
  result.status = status;
  result.message = std::move(message);
  result.max_score = exercise.points();
  if (status == Status::not_submitted) result.score = 0;
  for (const Task& task : exercise.tasks) result.tasks.push_back({task.title, false, task.points});
  return result;
}

}  // namespace dojo
