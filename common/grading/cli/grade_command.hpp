/// @file
/// What `dojo grade` does with its command line.
#pragma once

#include <string>
#include <vector>

#include "grading/cluster/slurm.hpp"

namespace dojo::grading {

/// The command line of `dojo grade`, as it was typed. Its help explains each option.
struct GradeArguments {
  std::vector<std::string> inputs;        ///< INPUT, or the folders to merge.
  std::string out;                        ///< `--out`.
  std::string assignment;                 ///< `--assignment`.
  std::vector<std::string> exercises;     ///< `--exercises`.
  std::vector<std::string> backends;      ///< `--backend`.
  std::string platform;                   ///< `--platform`.
  std::string seed;                       ///< `--seed`.
  unsigned jobs = 0;                      ///< `--jobs`; 0 for one on each core.
  bool skip_reference = false;            ///< `--skip-reference`.
  std::string gradebook;                  ///< `--gradebook`.
  std::string grade_column;               ///< `--grade-column`.
  std::string id_column;                  ///< `--id-column`.
  std::string maximum_column;             ///< `--maximum-column`.
  std::string feedback_column;            ///< `--feedback-column`.
  std::string sandbox = "auto";           ///< `--sandbox`.
  bool allow_uncontained = false;         ///< `--allow-uncontained`.
  std::vector<std::string> sandbox_read;  ///< `--sandbox-read`.
  std::string shard;                      ///< `--shard`.
  bool merge = false;                     ///< `--merge`.
  bool slurm = false;                     ///< `--slurm`.
  SlurmOptions slurm_options;             ///< The options that start with `--slurm-`.
};

/// Grades, merges or submits to Slurm, and prints the outcome. Throws UserError.
void run_grade_command(const GradeArguments& arguments);

}  // namespace dojo::grading
