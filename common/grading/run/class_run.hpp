/// @file
/// `dojo grade`: from a download to an importable gradebook.
#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "grading/reports/publish.hpp"
#include "grading/run/examiner.hpp"
#include "grading/run/progress.hpp"

namespace dojo::grading {

/// What to grade, and where to.
struct ClassRun {
  fs::path input;                    ///< The download.
  fs::path out;                      ///< The output folder, which also holds the record.
  Assignment assignment;             ///< If it names no exercise, the class must agree on some.
  std::optional<Platform> platform;  ///< Detected if it is not set.
  GradebookOptions gradebook;        ///< The export to fill in, if any.
  std::optional<Shard> shard;        ///< Grades only this part, into shard_folder().
  unsigned jobs = 1;                 ///< Answers that are judged at once.
  bool check_reference = true;       ///< Whether each exercise's solution is judged first.
};

/// Makes the examiner, once the output folder exists and all input has proved readable.
using ExaminerFactory = std::function<std::unique_ptr<Examiner>()>;

/// Grades a class, doing only what the record in the output folder lacks. Throws UserError if the
/// call or the machine is at fault, and never for what a student did.
Summary grade_class(ClassRun run, const ExaminerFactory& make_examiner, const Log& log);

/// Readies the output folder for shards that are about to start: finds the mistakes in @p run that
/// would stop each of them, tries the examiner's sandbox, fixes the seed, and withdraws the shards
/// of earlier runs. Returns how many answers the class has.
std::size_t prepare_shards(ClassRun run, const ExaminerFactory& make_examiner, const Log& log);

/// The folder in @p out that holds each shard's outputs.
inline fs::path shard_folder(const fs::path& out) { return out / "shards"; }

/// The gradebook that @p options names, if any, for a run that writes to @p out.
std::optional<Gradebook> open_gradebook(const GradebookOptions& options, const std::string& title,
                                        const fs::path& out);

}  // namespace dojo::grading
