/// @file
/// A class run as a Slurm job array, followed by the merge.
#pragma once

#include <string>
#include <vector>

#include "runner/support/files.hpp"
#include "runner/support/places.hpp"

namespace dojo::grading {

/// What to ask Slurm for.
struct SlurmOptions {
  unsigned shards = 4;  ///< `--slurm-shards`: tasks in the array.
  unsigned cores = 4;   ///< `--slurm-cores`: for each task.
  unsigned gpus = 0;    ///< `--slurm-gpus`: for each task; the merge gets none.
  bool wait = false;    ///< `--slurm-wait`: return only when the merge has ended.
  std::vector<std::string> sbatch_options;  ///< `--slurm-option`, such as `--partition=gpu`.
};

/// The commands of a class run. They start in the caller's working folder, with its environment.
struct SlurmRun {
  Places places;                           ///< Handed to each job.
  std::vector<std::string> shard_command;  ///< Each task appends `--shard I/N`, from 1 to N.
  std::vector<std::string> merge_command;  ///< Runs when all tasks have ended, however they did.
  fs::path out;                            ///< Scripts and logs go into `slurm/` in this folder.
  std::size_t answers = 0;                 ///< In the whole class.
  unsigned jobs = 0;                       ///< Judged at once by a task; 0 for one on each core.
  std::uint64_t bytes_per_job = 0;         ///< The most memory that the limits allow each of those.
  unsigned minutes_per_answer = 0;         ///< What to allow for one, with room to spare.
  bool needs_gpu = false;                  ///< Whether a task can grade nothing without one.
};

/// Submits @p run, and returns what to tell the user: the jobs' ids and where their logs are.
/// Throws UserError if Slurm is missing or refuses, or if a merge that was waited for failed.
std::string submit_to_slurm(const SlurmRun& run, const SlurmOptions& options);

}  // namespace dojo::grading
