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
  EXPECT_THAT(
      read_file(scratch.path() / "sbatch.calls"),
      testing::MatchesRegex(".*--account=class .*--array=1-3 .*--gres=gpu:1 [^\n]*shard.sh\n"
                            ".*--account=class .*--dependency=afterany:41 /.*merge.sh\n"));
  Command task;
  task.argv = {"sh", run.out / "slurm/shard.sh"};
  task.environment["SLURM_ARRAY_TASK_ID"] = "2";
  EXPECT_EQ(run_process(task).output, "it's $(odd) `text`|--jobs|2|--shard|2/3|");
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
