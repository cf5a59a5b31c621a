#include "grading/run/judging.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include "grading/intake/intake.hpp"
#include "grading/record/grades.hpp"
#include "grading/run/paper.hpp"
#include "grading/support/wording.hpp"
#include "runner/support/parallel.hpp"
#include "runner/support/text.hpp"

namespace dojo::grading {
namespace {

// One distinct answer to one exercise.
struct Job {
  const Paper* paper = nullptr;
  std::string text_sha256;
  bool needs_retry = false;
};

bool is_final(const std::optional<Result>& result) {
  return result && result->score &&
         std::ranges::count(result->backends, Standing::provisional, standing_of) == 0;
}

bool is_done(const Store& store, const Job& job) {
  const auto open = store.verdict(job.paper->open.conditions, job.text_sha256);
  if (!is_final(open)) return false;
  return !job.paper->hidden || !hidden_checks_matter(*open) ||
         is_final(store.verdict(job.paper->hidden->conditions, job.text_sha256));
}

// Others that run at the same time can make the clock or the memory run out.
bool may_be_crowded_out(const Result& result) {
  return std::ranges::any_of(result.backends, [](const BackendResult& backend) {
    return backend.hit_wall_limit || backend.status == Status::grader_error;
  });
}

// Gives nothing, and keeps nothing, if it has to be tried again alone.
std::optional<Result> sit(const Judging& judging, const Job& job, const Sitting& sitting,
                          bool alone) {
  auto result = judging.store.verdict(sitting.conditions, job.text_sha256);
  if (is_final(result)) return result;
  const Exercise& exercise = *job.paper->exercise;
  const fs::path file = answer_file(judging.store.answers_folder(), job.text_sha256);
  result = judging.examiner.judge(exercise, read_file(file), sitting.options);
  if (!alone && may_be_crowded_out(*result)) return std::nullopt;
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

void judge_jobs(const Judging& judging, std::vector<Job> jobs) {
  run_all(judging, jobs, false);
  std::erase_if(jobs, [](const Job& job) { return !job.needs_retry; });
  if (jobs.empty()) return;
  judging.log.stream << "Trying " << counted(jobs.size(), "answer")
                     << " again alone, since a busy machine can run out of time or memory.\n";
  run_all(judging, jobs, true);
}

// The distinct texts of a class that have no verdict yet.
class JobList {
 public:
  explicit JobList(const Store& store) : store_(store) {}

  void add(const Paper& paper, const std::string& text_sha256) {
    if (text_sha256.empty() || !seen_.emplace(&paper, text_sha256).second) return;
    const Job job{&paper, text_sha256};
    if (!is_done(store_, job)) jobs_.push_back(job);
  }

  [[nodiscard]] std::size_t distinct() const { return seen_.size(); }
  std::vector<Job> take() { return std::exchange(jobs_, {}); }

 private:
  const Store& store_;
  std::set<std::pair<const Paper*, std::string>> seen_;
  std::vector<Job> jobs_;
};

void add_rivals(const Answer& answer, const Paper& paper, const Conditions& conditions,
                const Store& store, JobList& list) {
  if (answer.rivals.empty()) return;
  const Result result = judged_grade(answer, *paper.exercise, conditions, store).result;
  for (const Rival& rival : answer.rivals) {
    if (rival_matters(rival, answer, result)) list.add(paper, rival.text_sha256);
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
  require_a_device(judging, papers.front());

  std::set<const Paper*> proven;
  const auto judge_all = [&](std::vector<Job> jobs) {
    std::vector<const Paper*> unproven;
    for (const Paper& paper : papers) {
      const bool needed = std::ranges::count(jobs, &paper, &Job::paper) > 0 ||
                          !was_ever_proved(judging.store, paper);
      if (judging.check_reference && needed && fs::exists(paper.exercise->solution_file()) &&
          proven.insert(&paper).second) {
        unproven.push_back(&paper);
      }
    }
    prove_references(judging, unproven);
    judge_jobs(judging, std::move(jobs));
  };
  JobList list(judging.store);
  for (const Student& student : record.students) {
    for (const Paper& paper : papers) {
      const Answer answer = student.answer_to(paper.exercise->name);
      if (!answer.problem) list.add(paper, answer.text_sha256);
    }
  }
  std::vector<Job> jobs = list.take();
  judging.log.stream << "Judging " << jobs.size() << " of "
                     << counted(list.distinct(), "distinct answer") << " on "
                     << join(run.backends, ", ") << " (sandbox: " << run.sandbox << ").\n";
  judge_all(std::move(jobs));

  for (const Student& student : record.students) {
    for (std::size_t i = 0; i < papers.size(); ++i) {
      add_rivals(student.answer_to(papers[i].exercise->name), papers[i], run.conditions[i],
                 judging.store, list);
    }
  }
  jobs = list.take();
  if (!jobs.empty()) {
    judging.log.stream << "Trying " << counted(jobs.size(), "other file")
                       << " that may hold an answer.\n";
    judge_all(std::move(jobs));
  }
  for (const Paper& paper : papers) note_idle_backends(judging.store, paper, record);
  run.finished = utc_now();
}

}  // namespace dojo::grading
