#include "grading/cluster/slurm.hpp"

#include <algorithm>
#include <cctype>

#include "runner/process/process.hpp"
#include "runner/support/error.hpp"
#include "runner/support/text.hpp"

namespace dojo::grading {
namespace {

std::string shell_words(const std::vector<std::string>& argv) {
  std::vector<std::string> quoted;
  quoted.reserve(argv.size());
  for (const std::string& word : argv) quoted.push_back(shell_quote(word));
  return join(quoted, " ");
}

std::string job_script(const Places& places, const std::string& command_line) {
  const std::string settings = shell_words(
      {"DOJO_COURSE=" + places.course.string(), "DOJO_BUILD=" + places.build.string(),
       "DOJO_TOOLCHAIN=" + places.toolchain.string(), "DOJO_CACHE=" + places.cache.string()});
  return "#!/bin/sh\nset -e\ncd " + shell_quote(fs::current_path().string()) + "\nexport " +
         settings + "\nexec " + command_line + "\n";
}

std::string shard_command_line(const SlurmRun& run, const SlurmOptions& options) {
  std::string line = shell_words(run.shard_command);
  // Not every cluster hides the cores that a job was not given.
  if (std::ranges::count(run.shard_command, "--jobs") == 0) {
    line += " --jobs " + std::to_string(options.cores);
  }
  return line + " --shard \"$SLURM_ARRAY_TASK_ID/" + std::to_string(options.shards) + "\"";
}

/// Slurm reads a `%` anywhere in the path as a pattern, and drops every backslash.
std::string log_option(const fs::path& folder, const std::string& pattern) {
  if (contains(folder.string(), "\\"))
    throw UserError("Slurm cannot write logs under " + folder.string() + ": it has a backslash.");
  return "--output=" + replace_all(folder.string(), "%", "%%") + "/" + pattern;
}

struct SubmittedJob {
  std::string job_id;  ///< Empty if Slurm refused.
  ProcessResult process;
};

SubmittedJob submit_script(const fs::path& script, const std::vector<std::string>& own_options,
                           const SlurmOptions& options) {
  Command command;
  command.argv = {"sbatch", "--parsable", "--export=ALL", "--nodes=1", "--ntasks=1"};
  // The user's come first, so that the merge's own dependency and size cannot be overridden.
  for (const auto* more : {&options.sbatch_options, &own_options})
    command.argv.insert(command.argv.end(), more->begin(), more->end());
  command.argv.push_back(script);

  SubmittedJob submission{{}, run_process(command)};
  // Sites add remarks of their own around the line `ID[;CLUSTER]`.
  for (const std::string& line : split_lines(submission.process.output)) {
    const std::string id = line.substr(0, line.find(';'));
    if (!id.empty() && std::ranges::all_of(id, [](unsigned char c) { return std::isdigit(c); }))
      submission.job_id = id;
  }
  return submission;
}

void check_request(const SlurmOptions& options) {
  for (const std::string& option : options.sbatch_options) {
    if (option.starts_with('-')) continue;
    throw UserError(
        "--slurm-option takes one option of sbatch with its value, such as "
        "--slurm-option=--partition=gpu, and not \"" +
        printable(option) + "\"");
  }
  if (!find_program("sbatch"))
    throw UserError("--slurm needs sbatch, which is not in PATH. Run this on a login node.");
}

}  // namespace

std::string submit_to_slurm(const SlurmRun& run, const SlurmOptions& options) {
  check_request(options);
  const fs::path folder = fs::absolute(run.out) / "slurm";
  write_file(folder / "shard.sh", job_script(run.places, shard_command_line(run, options)));
  write_file(folder / "merge.sh", job_script(run.places, shell_words(run.merge_command)));

  std::vector<std::string> array_options{"--job-name=dojo-grade",
                                         log_option(folder, "shard-%A-%a.log"),
                                         "--array=1-" + std::to_string(options.shards),
                                         "--cpus-per-task=" + std::to_string(options.cores)};
  if (options.gpus > 0) array_options.push_back("--gres=gpu:" + std::to_string(options.gpus));
  const SubmittedJob array = submit_script(folder / "shard.sh", array_options, options);
  if (array.job_id.empty())
    throw UserError("Slurm refused the job array: " + printable(trim(array.process.output)));
  const std::string submitted =
      "Submitted " + std::to_string(options.shards) + " shards as job array " + array.job_id;

  std::vector<std::string> merge_options{"--job-name=dojo-merge",
                                         log_option(folder, "merge-%j.log"), "--cpus-per-task=1",
                                         "--dependency=afterany:" + array.job_id};
  if (options.wait) merge_options.emplace_back("--wait");
  const SubmittedJob merge = submit_script(folder / "merge.sh", merge_options, options);
  if (merge.job_id.empty()) {
    throw UserError(
        submitted + ", but Slurm refused the merge: " + printable(trim(merge.process.output)) +
        "\nWhen the array has ended, run: sh " + shell_quote((folder / "merge.sh").string()));
  }

  std::string report = submitted + ", and the merge as job " + merge.job_id +
                       ".\nTheir logs are in " + folder.string() + ".\n";
  if (!options.wait) return report;
  report += printable(try_read_file(folder / ("merge-" + merge.job_id + ".log")).value_or(""));
  if (!merge.process.succeeded()) throw UserError("the merge failed.\n" + trim(report));
  return report;
}

}  // namespace dojo::grading
