#include "grading/cli/grade_command.hpp"

#include <unistd.h>

#include <iostream>

#include "grading/run/class_run.hpp"
#include "grading/run/merge.hpp"
#include "grading/support/wording.hpp"
#include "runner/support/error.hpp"
#include "runner/support/parallel.hpp"

namespace dojo::grading {
namespace {

GradebookOptions gradebook_options(const GradeArguments& arguments) {
  return {arguments.gradebook, arguments.grade_column, arguments.id_column,
          arguments.maximum_column, arguments.feedback_column};
}

ClassRun class_run(const GradeArguments& arguments, const Places& places) {
  if (arguments.inputs.size() != 1) {
    throw UserError("Name one folder or archive: dojo grade INPUT --out DIR");
  }
  ClassRun run;
  run.input = arguments.inputs.front();
  run.out = arguments.out;
  run.assignment = Assignment::load(places.course, arguments.assignment, arguments.exercises);
  if (!arguments.backends.empty()) {
    run.assignment.backends = arguments.backends;
    run.assignment.backends_line = 0;
  }
  if (!arguments.seed.empty()) {
    run.assignment.seed = parse_seed(arguments.seed);
    if (!run.assignment.seed) {
      throw UserError("--seed takes a whole number, 0 or more, not " + in_quotes(arguments.seed) +
                      ".");
    }
  }
  if (!arguments.platform.empty()) run.platform = platform_from_name(arguments.platform);
  if (!arguments.shard.empty()) run.shard = Shard::parse(arguments.shard);
  run.gradebook = gradebook_options(arguments);
  run.jobs = arguments.jobs > 0 ? arguments.jobs : usable_cores();
  run.check_reference = !arguments.skip_reference;
  return run;
}

// The seed is left out: the record holds it, and a job's script is no place for a secret.
SlurmRun slurm_run(const GradeArguments& arguments, const Places& places) {
  std::vector<std::string> words{fs::read_symlink("/proc/self/exe").string(), "grade"};
  const auto add = [&](const std::string& option, const std::string& value) {
    if (!value.empty()) words.insert(words.end(), {option, value});
  };
  add("--out", arguments.out);
  add("--gradebook", arguments.gradebook);
  add("--grade-column", arguments.grade_column);
  add("--id-column", arguments.id_column);
  add("--maximum-column", arguments.maximum_column);
  add("--feedback-column", arguments.feedback_column);
  std::vector<std::string> merge = words;
  merge.emplace_back("--merge");

  words.push_back(fs::absolute(arguments.inputs.front()).string());
  add("--assignment", arguments.assignment);
  add("--exercises", join(arguments.exercises, ","));
  add("--backend", join(arguments.backends, ","));
  add("--platform", arguments.platform);
  add("--jobs", arguments.jobs > 0 ? std::to_string(arguments.jobs) : "");
  add("--sandbox", arguments.sandbox);
  for (const std::string& folder : arguments.sandbox_read) add("--sandbox-read", folder);
  if (arguments.allow_uncontained) words.emplace_back("--allow-uncontained");
  if (arguments.skip_reference) words.emplace_back("--skip-reference");
  return {places, words, merge, arguments.out};
}

}  // namespace

void run_grade_command(const GradeArguments& arguments) {
  if (arguments.out.empty()) throw UserError("--out needs the name of a folder.");
  if (arguments.merge) {
    const std::vector<fs::path> others(arguments.inputs.begin(), arguments.inputs.end());
    std::cout << merge_shards(others, arguments.out, gradebook_options(arguments)).text();
    return;
  }
  const Places places = Places::from_environment();
  const Log log{std::cerr, isatty(STDERR_FILENO) == 1 && environment_variable("TERM") != "dumb"};
  const ClassRun run = class_run(arguments, places);
  const SandboxRequest sandbox{sandbox_kind_from_string(arguments.sandbox),
                               arguments.allow_uncontained,
                               {run.input, run.out, run.gradebook.file},
                               {arguments.sandbox_read.begin(), arguments.sandbox_read.end()}};
  const auto examiner = [&] { return contained_examiner(places, run.assignment, sandbox); };
  if (arguments.slurm) {
    if (!arguments.seed.empty() &&
        Assignment::load(places.course, arguments.assignment).seed.has_value()) {
      throw UserError(
          "With --slurm, give the seed in the assignment file or with --seed, not both.");
    }
    SlurmRun slurm = slurm_run(arguments, places);
    const Toolchain toolchain = Toolchain::load(places.toolchain);
    slurm.needs_gpu = !indispensable_devices(toolchain, run.assignment).empty();
    slurm.jobs = arguments.jobs;
    // A build for a GPU has four times the limits.
    slurm.bytes_per_job = std::max(run.assignment.compile_limits.memory_bytes,
                                   run.assignment.run_limits.memory_bytes) *
                          (toolchain.has_device() ? 4 : 1);
    slurm.minutes_per_answer = toolchain.has_device() ? 8 : 2;
    slurm.answers = prepare_shards(run, examiner, log);
    std::cout << trim(submit_to_slurm(slurm, arguments.slurm_options)) << '\n';
    return;
  }
  std::cout << grade_class(run, examiner, log).text();
  if (run.shard) {
    std::cout << "When all shards have finished: dojo grade --merge --out "
              << shell_quote(arguments.out) << '\n';
  }
}

}  // namespace dojo::grading
