#include "grading/run/paper.hpp"

#include "grading/support/wording.hpp"
#include "runner/support/error.hpp"
#include "runner/support/parallel.hpp"
#include "runner/support/sha256.hpp"

namespace dojo::grading {
namespace {

// Never from the record: it is there to show that this machine works today.
void prove_reference(const Judging& judging, const Paper& paper) {
  const Exercise& exercise = *paper.exercise;
  const std::string text = decode_text(read_file(exercise.solution_file())).text;
  for (const auto& sitting : {std::optional(paper.open), paper.hidden}) {
    if (!sitting) continue;
    const Result result = judging.examiner.judge(exercise, text, sitting->options);
    if (result.status == Status::passed) {
      judging.store.keep_verdict(sitting->conditions, sha256(text), result);
      continue;
    }
    const fs::path& hidden = sitting->options.checks_file;
    throw UserError(
        "Nothing was graded, since the reference solution of " + exercise.name + " does not pass " +
        (hidden.empty() ? "its checks" : hidden.string()) + " here (" + to_string(result.status) +
        "):\n" + printable(result.message) +
        "\nMend the checks, the limits or the machine. If the solution itself is wrong, "
        "mend that, or pass --skip-reference.");
  }
}

std::optional<Result> reference_verdict(const Store& store, const Paper& paper,
                                        const Sitting& sitting) {
  const auto solution = try_read_file(paper.exercise->solution_file());
  return store.verdict(sitting.conditions, sha256(decode_text(solution.value_or("")).text));
}

}  // namespace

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

void require_a_device(const Judging& judging, const Paper& paper) {
  JudgeOptions options = paper.open.options;
  options.backends = judging.examiner.indispensable_devices();
  if (options.backends.empty()) return;
  const Exercise& exercise = *paper.exercise;
  const auto solution = try_read_file(exercise.solution_file());
  const Result result =
      judging.examiner.judge(exercise, solution ? *solution : exercise.stub(), options);
  if (result.status != Status::not_run) return;
  throw UserError("Nothing was graded: " + join(options.backends, " and ") + " cannot run here (" +
                  first_line(result.message, 300) +
                  "), and without a GPU or SimGpu a pass proves nothing.\nGrade on a node that has "
                  "a GPU (with --slurm, add --slurm-gpus 1), or with a build that has SimGpu.");
}

void prove_references(const Judging& judging, const std::vector<const Paper*>& papers) {
  std::vector<char> failed(papers.size());
  run_jobs(papers.size(), judging.jobs, [&](std::size_t i) {
    try {
      prove_reference(judging, *papers[i]);
    } catch (const UserError&) {
      failed[i] = 1;
    }
  });
  // Only a failure with the machine to itself counts.
  for (std::size_t i = 0; i < papers.size(); ++i) {
    if (failed[i] != 0) prove_reference(judging, *papers[i]);
  }
}

bool was_ever_proved(const Store& store, const Paper& paper) {
  const auto passed = [&](const Sitting& sitting) {
    const auto result = reference_verdict(store, paper, sitting);
    return result && result->status == Status::passed;
  };
  return passed(paper.open) && (!paper.hidden || passed(*paper.hidden));
}

void note_idle_backends(const Store& store, const Paper& paper, ClassRecord& record) {
  const auto result = reference_verdict(store, paper, paper.open);
  if (!result) return;
  for (const BackendResult& backend : result->backends) {
    if (backend.status != Status::not_run) continue;
    record.attention.push_back(paper.exercise->name + " did not run on " + backend.name + ": " +
                               first_line(backend.message, 300));
  }
}

}  // namespace dojo::grading
