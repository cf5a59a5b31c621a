// What is handed to sbatch, and what its answers lead to. slurm_test.sh uses a real Slurm.
#include <gmock/gmock.h>

#include "grading/cluster/slurm.hpp"
#include "runner/process/process.hpp"
#include "runner/support/error.hpp"

namespace dojo::grading {
namespace {

class SlurmSubmission : public testing::Test {
 protected:
  ~SlurmSubmission() override { setenv("PATH", path_.c_str(), 1); }

  void use_sbatch(const std::string& script) {
    write_file(scratch.path() / "sbatch",
               "#!/bin/sh\necho \"$*\" >>\"$0.calls\"\n" + script + "\n");
    fs::permissions(scratch.path() / "sbatch", fs::perms::owner_all);
    setenv("PATH", (scratch.path().string() + ":" + path_).c_str(), 1);
  }

  ScratchFolder scratch;
  SlurmRun run{{}, {"printf", "%s|", "it's $(odd) `text`"}, {"true"}, scratch.path() / "the out"};

 private:
  std::string path_ = environment_variable("PATH");
};

TEST_F(SlurmSubmission, chains_the_merge_to_the_array_and_keeps_arguments_whole) {
  use_sbatch("echo 'sbatch: a remark'; echo '41;cluster'");
  EXPECT_THAT(submit_to_slurm(run, {3, 2, 1, false, {"--account=class"}}),
              testing::HasSubstr("job array 41"));
  EXPECT_THAT(read_file(scratch.path() / "sbatch.calls"),
              testing::MatchesRegex(
                  ".*--account=class .*--array=1-3 .*--gres=gpu:1 [^\n]*shard.sh\n"
                  ".*--account=class .*--dependency=afterany:41 --clusters=cluster .*merge.sh\n"));
  Command task;
  task.argv = {"sh", run.out / "slurm/shard.sh"};
  task.environment["SLURM_ARRAY_TASK_ID"] = "2";
  EXPECT_EQ(run_process(task).output, "it's $(odd) `text`|--jobs|2|--shard|2/3|");
}

TEST_F(SlurmSubmission, asks_for_memory_and_time_unless_the_user_does) {
  use_sbatch("echo 7");
  run.answers = 800;
  run.bytes_per_job = 3072 * mebibyte;
  run.minutes_per_answer = 2;
  submit_to_slurm(run, {});
  submit_to_slurm(run, {4, 4, 0, false, {"--mem-per-cpu=1G", "--time=5"}});
  const auto calls = split_lines(read_file(scratch.path() / "sbatch.calls"));
  EXPECT_THAT(calls.at(0), testing::HasSubstr("--mem=12800M --time=122 "));
  EXPECT_THAT(calls.at(1), testing::HasSubstr("--mem=512M --time=20 "));
  EXPECT_THAT(calls.at(2) + calls.at(3),
              testing::Not(testing::ContainsRegex("--mem=|--time=[^5]")));
}

TEST_F(SlurmSubmission, does_without_memory_where_slurm_counts_none) {
  use_sbatch(
      "case \"$*\" in *--mem*) echo 'Memory specification can not be satisfied'; exit 1; esac; "
      "echo 7");
  EXPECT_THAT(submit_to_slurm(run, {}), testing::HasSubstr("job array 7"));
}

TEST_F(SlurmSubmission, queues_nothing_that_would_lack_its_gpu) {
  use_sbatch("echo 7");
  run.needs_gpu = true;
  EXPECT_THAT([&] { submit_to_slurm(run, {}); },
              testing::ThrowsMessage<UserError>(testing::HasSubstr("--slurm-gpus 1")));
  EXPECT_FALSE(fs::exists(scratch.path() / "sbatch.calls"));
}

TEST_F(SlurmSubmission, hands_on_the_reason_for_a_refusal) {
  use_sbatch("echo 'invalid partition' >&2; exit 1");
  EXPECT_THAT([&] { submit_to_slurm(run, {}); },
              testing::ThrowsMessage<UserError>(testing::HasSubstr("invalid partition")));
}

TEST_F(SlurmSubmission, fails_when_the_merge_that_it_waited_for_did) {
  use_sbatch("echo 7; case \"$*\" in *--wait*) exit 2; esac");
  write_file(run.out / "slurm/merge-7.log", "shard 2 is missing");
  EXPECT_THAT([&] { submit_to_slurm(run, {2, 1, 0, true, {}}); },
              testing::ThrowsMessage<UserError>(testing::HasSubstr("shard 2 is missing")));
}

}  // namespace
}  // namespace dojo::grading
