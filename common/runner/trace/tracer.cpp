#include "runner/trace/tracer.hpp"

#include <algorithm>
#include <iterator>
#include <tuple>

#include "runner/judge/check_run.hpp"
#include "runner/judge/steps.hpp"
#include "runner/support/error.hpp"
#include "runner/support/text.hpp"
#include "runner/trace/picture.hpp"

namespace dojo::trace {
namespace {

/// An endless loop of kernels shows long before this.
constexpr std::uint64_t largest_trace = 16 * mebibyte;

const Backend& simulator_of(const Toolchain& toolchain) {
  const auto found = std::ranges::find(toolchain.backends, BackendKind::simulated, &Backend::kind);
  if (found != toolchain.backends.end()) return *found;
  const auto absent = std::ranges::find(toolchain.left_out, "SimGpu", &LeftOutBackend::name);
  throw UserError("--trace needs SimGpu, which is not in this build" +
                  (absent == toolchain.left_out.end() ? "" : ": " + absent->reason) +
                  "\ndocs/sim_gpu.md says what it needs.");
}

/// Each check gets a process of its own, since a fault ends both process and trace.
std::vector<Call> trace_check(const Trial& trial, const std::string& check) {
  const ScratchFolder folder;
  const fs::path file = folder.path() / "trace.jsonl";
  JudgeOptions options = trial.options;
  options.environment["DOJO_SIM_TRACE"] = file.string();
  options.environment["DOJO_SEED"] = std::to_string(options.seed);
  options.run_limits.file_bytes = largest_trace;
  Command command;
  command.argv = {options.kept_executable(trial.exercise.name, trial.backend.name).string(),
                  "--gtest_filter=" + check};
  // The verdict has already told how the check ends.
  std::ignore = Trial{trial.toolchain, trial.backend, trial.exercise, options}.execute(
      Step::run, command, folder.path());
  return read_calls(try_read_file(file).value_or(""));
}

std::vector<Picture> pictures_of(const Trial& trial, const Result& result) {
  const auto verdict = std::ranges::find(result.backends, trial.backend.name, &BackendResult::name);
  if (verdict == result.backends.end()) return {};
  std::vector<Call> calls;
  for (const CheckResult& check : verdict->checks) {
    if (check.status == Status::not_run || check.name == whole_program_check) continue;
    std::ranges::move(trace_check(trial, check.name), std::back_inserter(calls));
    if (check.status == Status::timed_out) break;  // The next would keep the student waiting too.
  }
  return choose_pictures(std::move(calls), *verdict, trial.exercise.speed);
}

}  // namespace

Tracer::Tracer(const Toolchain& toolchain, JudgeOptions& options, fs::path page_folder)
    : toolchain_(toolchain),
      simulator_(simulator_of(toolchain)),
      page_folder_(std::move(page_folder)) {
  if (std::ranges::count(toolchain.select(options.backends), &simulator_) == 0) {
    throw UserError("--trace shows what happens on " + simulator_.name + ": add --backend " +
                    simulator_.name);
  }
  if (options.keep_executables_in.empty()) options.keep_executables_in = executables_.path();
  options_ = options;
}

std::string Tracer::show(const Exercise& exercise, const Result& result, const Style& style,
                         bool every_check) const {
  const std::vector<Picture> pictures =
      pictures_of({toolchain_, simulator_, exercise, options_}, result);
  const fs::path page = page_folder_ / (exercise.name + ".html");
  if (pictures.empty()) {
    std::error_code ignored;
    fs::remove(page, ignored);  // It would show an earlier answer.
    return "\n" + style.wrap("There is nothing to trace, since no check ran on SimGpu.");
  }
  write_file_atomically(page, picture_page(result, pictures));
  std::string text;
  for (const Picture& picture : pictures) {
    text += picture_text(picture, style);
    if (!every_check) break;
  }
  return text + "\n" + style.wrap("Drawn for a browser, with every check:") + "  " +
         printable(display_path(page, fs::current_path())) + "\n";
}

}  // namespace dojo::trace
