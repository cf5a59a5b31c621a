#include "runner/student/own_answer.hpp"

#include <algorithm>

namespace dojo {
namespace {

/// On the host wrong code passes, so a pass there alone is no verdict.
Result unless_only_the_host_judged(Result result, const Toolchain& toolchain) {
  const auto stands_for_a_gpu = [&](const BackendResult& backend) {
    return backend.status == Status::passed &&
           toolchain.backend(backend.name).kind != BackendKind::host;
  };
  if (result.status != Status::passed || std::ranges::any_of(result.backends, stands_for_a_gpu))
    return result;
  std::string remedy = "Check it on SimGpu or a GPU too: leave out --backend.";
  if (!toolchain.left_out.empty() && !toolchain.has_device()) {
    remedy = "SimGpu is left out of this build, since " + toolchain.left_out[0].reason +
             ". Mend that and run ./dojo again, or use the container in docs/setup.md.";
  } else if (result.backends.size() == toolchain.backends.size()) {
    remedy = "Run it where there is a GPU, or on a Kokkos without one, which gets SimGpu.";
  }
  result.status = Status::not_run;
  result.message =
      "No verdict: it ran only on the host, where code that is wrong on a GPU passes. " + remedy;
  result.score.reset();
  for (TaskResult& task : result.tasks) task.passed = false;
  return result;
}

}  // namespace

Result judge_own_answer(const Judge& judge, const Exercise& exercise,
                        const std::optional<std::string>& answer, const JudgeOptions& options) {
  if (answer)
    return unless_only_the_host_judged(judge.judge(exercise, *answer, options), judge.toolchain());
  return unjudged_result(exercise, Status::not_submitted,
                         display_path(exercise.student_file(), exercise.root) +
                             " is missing or cannot be read. `dojo reset " + exercise.name +
                             "` brings the stub back.");
}

}  // namespace dojo
