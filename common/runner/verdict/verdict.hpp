/// @file
/// What is known about an answer after it was checked. All text in here is valid UTF-8.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "runner/course/course.hpp"

namespace dojo {

/// The outcome of a check, a backend or a whole answer.
enum class Status {
  passed,         ///< It provably ran to its end and was right.
  failed,         ///< An expectation was not met, or SimGpu found a fault.
  compile_error,  ///< The answer does not compile or link.
  crashed,        ///< It died, or left before it had finished.
  timed_out,      ///< It used too much processor time or time on the clock.
  over_limit,     ///< It used too much memory, output, file size or too many processes.
  not_submitted,  ///< There is no answer.
  ambiguous,      ///< There are several different answers.
  not_run,        ///< It could not be tried, for instance for want of a device.
  grader_error,   ///< The course or the machine is at fault, not the answer.
};

/// The name of @p status in JSON.
std::string to_string(Status status);

/// The status called @p name. Throws UserError if there is none.
Status status_from_string(std::string_view name);

/// A mistake that SimGpu reported.
struct Fault {
  std::string kind;  ///< Such as `wrong_side` or `race`.
  std::string file;  ///< Where it happened; may be empty.
  int line = 0;      ///< The line in #file, or 0.
  std::string text;  ///< The report.
};

/// One check on one backend.
struct CheckResult {
  std::string name;                 ///< `Suite.test`.
  Status status = Status::not_run;  ///< Its outcome.
  std::string message;              ///< Why it did not pass.
  std::optional<Fault> fault;       ///< Set if SimGpu stopped it.
  std::vector<std::string> notes;   ///< Likely causes of a wrong result.
};

/// A compiler's complaint, moved to the student's own line that caused it.
struct Diagnostic {
  std::string file;         ///< The student's file; empty if no line of it is involved.
  int line = 0;             ///< The line in #file, or 0.
  int column = 0;           ///< The column, or 0.
  std::string message;      ///< The compiler's words.
  std::string topic;        ///< Its anchor in `docs/compile_errors.md`, if it is a common error.
  std::string explanation;  ///< A sentence on what it means, if it is a common error.
};

/// An answer on one backend.
struct BackendResult {
  std::string name;                  ///< The backend.
  Status status = Status::not_run;   ///< The gravest outcome of its checks.
  std::string message;               ///< The first cause; empty if it passed.
  std::vector<CheckResult> checks;   ///< In order, without those that do not apply here.
  std::vector<Diagnostic> errors;    ///< Why it does not compile.
  std::vector<Diagnostic> warnings;  ///< What the compiler warned of.
  std::string compile_log;           ///< All that compiler and linker printed, cut if very long.
  std::string output;                ///< What the answer printed, cut if very long.
  bool hit_wall_limit = false;  ///< The clock ran out, which a busy machine can cause by itself.
  bool lacked_header = false;   ///< The compiler could not find a file that the answer includes.
  double run_seconds = 0;       ///< How long the checks ran.
  std::uint64_t peak_memory_bytes = 0;  ///< The most memory that they held.
};

/// What one task earned.
struct TaskResult {
  std::string title;     ///< From the manifest.
  bool passed = false;   ///< Whether all its checks passed on every backend that ran them.
  double max_score = 0;  ///< What it earns if it passed.
};

/// An answer on all backends.
struct Result {
  std::string exercise;             ///< The exercise's name.
  std::string file;                 ///< The name that messages give the answer's file.
  Status status = Status::not_run;  ///< The overall outcome.
  std::string message;              ///< The first cause; empty if it passed.
  std::optional<double> score;      ///< Unset, never zero, when nothing is known about the answer.
  double max_score = 0;             ///< The exercise's points.
  std::vector<TaskResult> tasks;    ///< One for each of the exercise's tasks.
  std::vector<BackendResult> backends;  ///< In the toolchain's order.
};

/// The task, counted from 1, that owns the check called @p name; 0 if it counts for every task.
int task_of_check(std::string_view name);

/// Whether @p status is evidence against an answer, and not a pass or the lack of a verdict.
bool is_failure(Status status);

/// How far a verdict may be used again for the same answer under the same conditions.
enum class Standing {
  provisional,   ///< Not at all: a device was missing, or the machine or the course was at fault.
  this_machine,  ///< A faster or better equipped one might not meet the limit, or lack the header.
  lasting,       ///< It follows from the answer alone.
};

/// The standing of @p backend. The cache reuses only what is lasting. A class run reuses all that
/// is not provisional, so that a grade does not depend on how busy the machine is at a regrade.
Standing standing_of(const BackendResult& backend);

/// The check that best explains why @p backend did not pass: the first of the gravest, and among
/// those the first with a fault. Null if no check failed.
const CheckResult* first_cause(const BackendResult& backend);

/// Works out status, message, tasks and score from @p backends. A backend may occur twice, as when
/// hidden checks ran beside the public ones.
Result summarise(const Exercise& exercise, std::vector<BackendResult> backends);

/// The result of an answer that was never compiled. Only Status::not_submitted scores zero; any
/// other @p status leaves the score unset.
Result unjudged_result(const Exercise& exercise, Status status, std::string message);

}  // namespace dojo
