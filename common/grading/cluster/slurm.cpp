#include "grading/cluster/slurm.hpp"

#include <algorithm>
#include <cctype>
#include <utility>

#include "runner/process/process.hpp"
#include "runner/support/error.hpp"
#include "runner/support/text.hpp"

namespace dojo::grading {
namespace {

// What the grader needs besides its answers, which is also all that the merge needs.
constexpr std::uint64_t grader_bytes = 512 * mebibyte;
constexpr std::uint64_t start_minutes = 20;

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
  if (run.jobs == 0) line += " --jobs " + std::to_string(options.cores);
  return line + " --shard \"$SLURM_ARRAY_TASK_ID/" + std::to_string(options.shards) + "\"";
}

/// Slurm reads a `%` anywhere in the path as a pattern, and drops every backslash.
std::string log_option(const fs::path& folder, const std::string& pattern) {
  if (contains(folder.string(), "\\"))
    throw UserError("Slurm cannot write logs under " + folder.string() + ": it has a backslash.");
  return "--output=" + replace_all(folder.string(), "%", "%%") + "/" + pattern;
}

struct SubmittedJob {
  std::string job_id;   ///< Empty if Slurm refused.
  std::string cluster;  ///< Empty unless `--clusters` was given.
  ProcessResult process;
};

bool asks_for(const SlurmOptions& options, std::initializer_list<std::string_view> names) {
  return std::ranges::any_of(options.sbatch_options, [&](const std::string& option) {
    return std::ranges::any_of(names, [&](auto name) { return option.starts_with(name); });
  });
}

/// A site's defaults are often too small, and Slurm ends a job that outgrows them.
std::vector<std::string> resource_options(std::uint64_t bytes, std::uint64_t minutes,
                                          const SlurmOptions& options) {
  std::vector<std::string> words;
  if (!asks_for(options, {"--mem=", "--mem-per-"})) {
    words.push_back("--mem=" + std::to_string(bytes / mebibyte) + "M");
  }
  if (!asks_for(options, {"--time", "-t"})) {
    // With a minimum, a partition's lower limit shortens the job and does not hold it for ever.
    words.push_back("--time=" + std::to_string(minutes));
    words.push_back("--time-min=" + std::to_string(std::max<std::uint64_t>(minutes / 4, 10)));
  }
  return words;
}

SubmittedJob submit_script(const fs::path& script, std::vector<std::string> own_options,
                           const SlurmOptions& options) {
  Command command;
  command.argv = {"sbatch", "--parsable", "--export=ALL", "--nodes=1", "--ntasks=1"};
  // The user's come first, so that the merge's own dependency and size cannot be overridden.
  for (const auto* more : {&options.sbatch_options, &std::as_const(own_options)})
    command.argv.insert(command.argv.end(), more->begin(), more->end());
  command.argv.push_back(script);

  SubmittedJob submission{{}, {}, run_process(command)};
  // Sites add remarks of their own around the line `ID[;CLUSTER]`.
  for (const std::string& line : split_lines(submission.process.output)) {
    const std::string id = line.substr(0, line.find(';'));
    if (id.empty() || !std::ranges::all_of(id, [](unsigned char c) { return std::isdigit(c); }))
      continue;
    submission.job_id = id;
    submission.cluster = id == line ? "" : trim(line.substr(id.size() + 1));
  }
  // A site that does not account for memory refuses any request for it, as do nodes too small.
  const auto is_memory = [](const std::string& option) { return option.starts_with("--mem="); };
  if (submission.job_id.empty() && contains(lower_case(submission.process.output), "memory") &&
      std::erase_if(own_options, is_memory) > 0) {
    return submit_script(script, own_options, options);
  }
  return submission;
}

void check_request(const SlurmRun& run, const SlurmOptions& options) {
  if (run.needs_gpu && options.gpus == 0 && !asks_for(options, {"--gres", "--gpus", "-G"})) {
    throw UserError(
        "Without SimGpu among the backends, each task needs a GPU: add --slurm-gpus 1.");
  }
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
  check_request(run, options);
  const fs::path folder = fs::absolute(run.out) / "slurm";
  write_file(folder / "shard.sh", job_script(run.places, shard_command_line(run, options)));
  write_file(folder / "merge.sh", job_script(run.places, shell_words(run.merge_command)));

  std::vector<std::string> array_options{"--job-name=dojo-grade",
                                         log_option(folder, "shard-%A-%a.log"),
                                         "--array=1-" + std::to_string(options.shards),
                                         "--cpus-per-task=" + std::to_string(options.cores)};
  const unsigned jobs = run.jobs > 0 ? run.jobs : options.cores;
  const std::uint64_t rounds = (run.answers / options.shards / jobs) + 1;
  std::ranges::copy(resource_options(grader_bytes + (jobs * run.bytes_per_job),
                                     start_minutes + (rounds * run.minutes_per_answer), options),
                    std::back_inserter(array_options));
  if (options.gpus > 0) array_options.push_back("--gres=gpu:" + std::to_string(options.gpus));
  const SubmittedJob array = submit_script(folder / "shard.sh", array_options, options);
  if (array.job_id.empty())
    throw UserError("Slurm refused the job array: " + printable(trim(array.process.output)));
  const std::string submitted = "Submitted " + std::to_string(options.shards) +
                                " shards as job array " + array.job_id +
                                (array.cluster.empty() ? "" : " on " + array.cluster);

  std::vector<std::string> merge_options{"--job-name=dojo-merge",
                                         log_option(folder, "merge-%j.log"), "--cpus-per-task=1",
                                         "--dependency=afterany:" + array.job_id};
  // An id means something only on its own cluster.
  if (!array.cluster.empty()) merge_options.push_back("--clusters=" + array.cluster);
  std::ranges::copy(resource_options(grader_bytes, start_minutes, options),
                    std::back_inserter(merge_options));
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
