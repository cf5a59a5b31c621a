#include "grading/run/judging.hpp"

#include <algorithm>
#include <set>

#include "grading/intake/intake.hpp"
#include "grading/record/grades.hpp"
#include "grading/support/wording.hpp"
#include "runner/support/error.hpp"
#include "runner/support/parallel.hpp"
#include "runner/support/sha256.hpp"
#include "runner/support/text.hpp"

namespace dojo::grading {
namespace {

// One set of checks, and how answers are judged by it.
struct Sitting {
  JudgeOptions options;
  std::string conditions;
};

struct Paper {
  const Exercise* exercise = nullptr;
  Sitting open;
  std::optional<Sitting> hidden;
};

// One distinct answer to one exercise.
struct Job {
  const Paper* paper = nullptr;
  std::string text_sha256;
  bool is_reference = false;
  bool needs_retry = false;
};

Paper set_paper(const Judging& judging, const Exercise& exercise, std::uint64_t seed) {
  const fs::path hidden_checks = judging.assignment.hidden_checks(exercise.name);
  JudgeOptions options;
  options.backends = judging.assignment.backends;
  options.seed = seed;
  options.compile_limits = judging.assignment.compile_limits;
  options.run_limits = judging.assignment.run_limits;
  options.shown_path = exercise.file_name();
  options.side_by_side = false;
  options.cache_verdicts = false;
  // The object is needed a second time only for hidden checks.
  options.cache_answers = !hidden_checks.empty();
  Paper paper{&exercise, {options, judging.examiner.conditions(exercise, options)}, {}};
  if (hidden_checks.empty()) return paper;
  options.checks_file = hidden_checks;
  // An answer can print the open checks' seed into its feedback, so these get another.
  options.seed = std::stoull(sha256("hidden " + std::to_string(seed)).substr(0, 13), nullptr, 16);
  paper.hidden = {options, judging.examiner.conditions(exercise, options)};
  return paper;
}

template <class Test>
bool any_backend(const Result& result, Test test) {
  return std::any_of(result.backends.begin(), result.backends.end(), test);
}

// A missing device or a broken machine may be mended by the next run.
bool is_final(const std::optional<Result>& result) {
  return result && result->score && !any_backend(*result, [](const BackendResult& backend) {
           return backend.status == Status::not_run || backend.status == Status::grader_error;
         });
}

bool is_done(const Store& store, const Job& job) {
  const auto open = store.verdict(job.paper->open.conditions, job.text_sha256);
  if (!is_final(open)) return false;
  return !job.paper->hidden || !hidden_checks_matter(*open) ||
         is_final(store.verdict(job.paper->hidden->conditions, job.text_sha256));
}

// Gives nothing, and keeps nothing, if the clock ran out while others were running.
std::optional<Result> sit(const Judging& judging, const Job& job, const Sitting& sitting,
                          bool alone) {
  auto result = judging.store.verdict(sitting.conditions, job.text_sha256);
  if (is_final(result)) return result;
  const Exercise& exercise = *job.paper->exercise;
  const fs::path file = answer_file(judging.store.answers_folder(), job.text_sha256);
  result = judging.examiner.judge(exercise, read_file(file), sitting.options);
  if (!alone && any_backend(*result, [](const auto& backend) { return backend.hit_wall_limit; })) {
    return std::nullopt;
  }
  if (job.is_reference &&
      (result->status == Status::compile_error || result->status == Status::grader_error)) {
    throw UserError(
        "Stopped, since the reference solution of " + exercise.name + " cannot be judged" +
        (sitting.options.checks_file.empty() ? "" : " by " + sitting.options.checks_file.string()) +
        ", and no student's answer could be:\n" + printable(result->message));
  }
  judging.store.keep_verdict(sitting.conditions, job.text_sha256, *result);
  return result;
}

void run_all(const Judging& judging, std::vector<Job>& jobs, bool alone) {
  Progress progress(judging.log, jobs.size());
  run_jobs(jobs.size(), alone ? 1 : judging.jobs, [&](std::size_t i) {
    Job& job = jobs[i];
    auto result = sit(judging, job, job.paper->open, alone);
    if (result && job.paper->hidden && hidden_checks_matter(*result)) {
      result = sit(judging, job, *job.paper->hidden, alone);
    }
    job.needs_retry = !result;
    progress.advance();
  });
}

std::vector<Job> reference_jobs(const Judging& judging, const std::vector<Paper>& papers) {
  std::vector<Job> jobs;
  for (const Paper& paper : papers) {
    const auto bytes = try_read_file(paper.exercise->solution_file());
    if (!bytes || !judging.check_reference) continue;
    const std::string text = decode_text(*bytes).text;
    jobs.push_back({&paper, sha256(text), true});
    keep_answer(judging.store.answers_folder(), jobs.back().text_sha256, text);
  }
  return jobs;
}

// The references come first, so that a broken set-up shows at once.
std::vector<Job> distinct_jobs(std::vector<Job> jobs, const std::vector<Paper>& papers,
                               const ClassRecord& record) {
  std::set<std::pair<const Paper*, std::string>> seen;
  for (const Job& job : jobs) seen.emplace(job.paper, job.text_sha256);
  for (const Student& student : record.students) {
    for (const Answer& answer : student.answers) {
      for (const Paper& paper : papers) {
        if (answer.problem || paper.exercise->name != answer.exercise) continue;
        if (seen.emplace(&paper, answer.text_sha256).second)
          jobs.push_back({&paper, answer.text_sha256});
      }
    }
  }
  return jobs;
}

void note_reference(const Store& store, const Job& job, const Sitting& sitting,
                    ClassRecord& record) {
  const auto result = store.verdict(sitting.conditions, job.text_sha256);
  if (!result) return;
  const std::string& name = job.paper->exercise->name;
  const bool hidden = !sitting.options.checks_file.empty();
  if (is_failure(result->status)) {
    record.attention.push_back(
        "The reference solution of " + name + " does not pass the " +
        (hidden ? "hidden checks" : "checks") +
        ", so they or the limits may be wrong: " + first_line(result->message, 300));
  }
  for (const BackendResult& backend : result->backends) {
    if (hidden || backend.status != Status::not_run) continue;
    record.attention.push_back(name + " did not run on " + backend.name + ": " +
                               first_line(backend.message, 300));
  }
}

}  // namespace

void judge_class(const Judging& judging, ClassRecord& record) {
  RunRecord& run = record.runs.front();
  std::vector<Paper> papers;
  for (const GradedExercise& graded : record.exercises) {
    const Paper& paper = papers.emplace_back(
        set_paper(judging, judging.assignment.course.exercise(graded.name), record.seed));
    run.conditions.push_back({paper.open.conditions, paper.hidden ? paper.hidden->conditions : ""});
  }
  const std::vector<Job> references = reference_jobs(judging, papers);
  std::vector<Job> jobs = distinct_jobs(references, papers, record);
  const std::size_t distinct = jobs.size();
  std::erase_if(jobs, [&](const Job& job) { return is_done(judging.store, job); });
  judging.log.stream << "Judging " << jobs.size() << " of " << counted(distinct, "distinct answer")
                     << " on " << join(run.backends, ", ") << " (sandbox: " << run.sandbox
                     << ").\n";
  run_all(judging, jobs, false);

  std::erase_if(jobs, [](const Job& job) { return !job.needs_retry; });
  if (!jobs.empty()) {
    judging.log.stream << "Trying " << counted(jobs.size(), "answer")
                       << " again alone, since a busy machine can make the clock run out.\n";
    run_all(judging, jobs, true);
  }
  for (const Job& job : references) {
    note_reference(judging.store, job, job.paper->open, record);
    if (job.paper->hidden) note_reference(judging.store, job, *job.paper->hidden, record);
  }
  run.finished = utc_now();
}

}  // namespace dojo::grading
