#include <fcntl.h>

#include "runner/support/descriptor.hpp"
#include "support/fake_course.hpp"

namespace dojo::test {
namespace {

using testing::HasSubstr;

ProcessResult run_shell(const std::string& script, Limits limits = {}) {
  const ScratchFolder folder;
  Command command;
  command.argv = {"bash", "-c", script};
  command.folder = folder.path();
  command.limits = limits;
  if (limits.wall_seconds == 0) command.limits.wall_seconds = 300;
  return run_process(command);
}

TEST(Process, ReportsStatusSignalAndOutput) {
  const ProcessResult exited = run_shell("echo out; echo err >&2; exit 3");
  EXPECT_EQ(exited.ending, Ending::exited);
  EXPECT_EQ(exited.code, 3);
  EXPECT_EQ(exited.output, "out\nerr\n");
  EXPECT_THAT(describe_ending(run_shell("kill -SEGV $$"), {}), HasSubstr("SIGSEGV"));
}

TEST(Process, EachLimitHasItsOwnEnding) {
  EXPECT_EQ(run_shell("while :; do :; done", {.cpu_seconds = 0.1}).ending, Ending::cpu_limit);
  EXPECT_EQ(run_shell("sleep 200", {.wall_seconds = 0.1}).ending, Ending::wall_limit);
  EXPECT_EQ(run_shell("printf -v x '%30000000s' ''; sleep 200; :", {.memory_bytes = 20 * mebibyte})
                .ending,
            Ending::memory_limit);
  EXPECT_EQ(run_shell("printf '%9000s' '' >big", {.file_bytes = 1000}).ending, Ending::file_limit);
  EXPECT_EQ(run_shell("for i in 1 2 3 4 5; do sleep 200 & done; wait", {.processes = 3}).ending,
            Ending::process_limit);
  const ProcessResult flood = run_shell("yes", {.output_bytes = 5000});
  EXPECT_EQ(flood.ending, Ending::output_limit);
  EXPECT_EQ(flood.output.size(), 5000);
}

TEST(Process, ChildrenShareOneBudgetOfCpuTime) {
  EXPECT_EQ(run_shell("(while :; do :; done) & wait", {.cpu_seconds = 0.1}).ending,
            Ending::cpu_limit);
}

TEST(Process, AChildInASessionOfItsOwnDiesToo) {
  const ProcessResult result = run_shell(
      "(setsid bash -c 'echo $$ >pid; exec sleep 200' &); "
      "until [[ -s pid ]]; do sleep 0.01; done; cat pid");
  ASSERT_TRUE(result.succeeded());
  EXPECT_TRUE(is_gone(std::stoi(result.output)));
}

TEST(Process, OnlyTheChannelIsInherited) {
  const Descriptor secret(::fcntl(STDERR_FILENO, F_DUPFD, 40));
  Command command;
  command.argv = {
      "bash", "-c",
      "cat <&3 >&4; echo $DOJO_CHANNEL; [[ ! -e /dev/fd/" + std::to_string(secret.get()) + " ]]"};
  command.channel_input = "token\n";
  const ProcessResult result = run_process(command);
  EXPECT_TRUE(result.succeeded());
  EXPECT_EQ(result.channel_output, "token\n");
  EXPECT_EQ(result.output, "3,4\n");
}

TEST(Process, AFailureToStartNamesItsCause) {
  Command command;
  command.argv = {"no-such-program-here"};
  EXPECT_THAT(describe_ending(run_process(command), {}),
              HasSubstr("cannot run no-such-program-here"));
  command.argv = {"true"};
  command.before_exec = [] { throw std::runtime_error("no sandbox"); };
  const ProcessResult refused = run_process(command);
  EXPECT_EQ(refused.ending, Ending::not_started);
  EXPECT_EQ(refused.output, "no sandbox");
}

}  // namespace
}  // namespace dojo::test
