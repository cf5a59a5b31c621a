#include "runner/judge/check_run.hpp"

#include <algorithm>

#include "runner/compile/explanations.hpp"
#include "runner/judge/machine_fault.hpp"
#include "runner/judge/protocol.hpp"
#include "runner/support/text.hpp"

namespace dojo {
namespace {

constexpr std::size_t longest_output = 16384;

/// What the program printed, without the backtrace through Kokkos that follows an abort.
std::string without_backtrace(const std::string& output) {
  const std::size_t at = output.rfind("Backtrace:\n");
  return at == std::string::npos ? output : output.substr(0, at);
}

/// The last lines before an abort, which usually give its reason.
std::string last_words(const std::string& output) {
  std::vector<std::string> lines = split_lines(trim(without_backtrace(output)));
  if (lines.size() > 3) lines.erase(lines.begin(), lines.end() - 3);
  return shorten(join(lines, "\n"), 600);
}

/// The loader's complaint, if the program could not start for want of a shared library.
std::string missing_library(const ProcessResult& process) {
  const std::size_t at = process.output.find("error while loading shared libraries");
  const bool refused = process.ending == Ending::exited && process.code == 127;
  return refused && at != std::string::npos ? shorten(trim(process.output.substr(at)), 300) : "";
}

void blame_fault(CheckResult& check, const Fault& fault) {
  // Kokkos::abort ends the program on every backend; SimGpu merely knows where.
  check.status = fault.kind == "abort" ? Status::crashed : Status::failed;
  check.message = fault.text;
  check.fault = fault;
}

void blame_ending(CheckResult& check, const ProcessResult& process, const Limits& limits) {
  check.status = status_of(process.ending);
  check.message = "the program " + describe_ending(process, limits);
  if (process.ending == Ending::exited) check.message += " before the checks had finished";
  if (process.ending == Ending::cpu_limit) check.message += ". Is there a loop that never ends?";
  if (process.ending == Ending::wall_limit) check.message += ". Is it waiting for something?";
  if (check.status != Status::crashed) return;
  const std::string reason = last_words(process.output);
  if (!reason.empty()) check.message += "\nIts last output: " + reason;
}

/// SimGpu puts the reason for an abort in its fault, and the other backends print it.
void explain_if_crashed(CheckResult& check, const ProcessResult& process) {
  if (check.status != Status::crashed) return;
  if (const Explanation* explanation = explain_crash(check.message + process.output)) {
    check.notes.insert(check.notes.begin(), std::string(explanation->sentence) +
                                                " See docs/compile_errors.md#" +
                                                std::string(explanation->topic));
  }
}

/// The runs of one executable, and what they have proved so far.
class CheckRun {
 public:
  CheckRun(const Trial& trial, fs::path executable)
      : trial_(trial), limits_(trial.limits(Step::run)), executable_(std::move(executable)) {
    result_.name = trial.backend.name;
  }

  BackendResult finish() {
    while (attempt() && next_ < plan_.size()) {
      // Each run has the full limits, so their sum needs a bound of its own.
      const bool spent =
          (limits_.cpu_seconds > 0 && cpu_seconds_ > 3 * limits_.cpu_seconds) ||
          (limits_.wall_seconds > 0 && result_.run_seconds > 2 * limits_.wall_seconds);
      if (spent) break;
    }
    while (next_ < plan_.size()) pass_over();
    result_.output = shorten(result_.output, longest_output);
    if (const CheckResult* cause = first_cause(result_)) {
      result_.status = cause->status;
      result_.message = cause->message;
    } else if (result_.message.empty()) {
      result_.status = result_.checks.empty() ? Status::not_run : Status::passed;
      if (result_.checks.empty()) result_.message = "none of the checks applies to this backend";
    }
    return result_;
  }

 private:
  /// Runs the checks from #next_ on. Returns whether another run could prove more.
  bool attempt() {
    const std::string token = make_token();
    const ProcessResult process = launch(token);
    const Report report = read_report(process.channel_output, token);
    if (process.ending == Ending::not_started) {
      return give_up(Status::grader_error, "the checks " + describe_ending(process, limits_));
    }
    if (const std::string fault = machine_fault(process, Step::run, limits_); !fault.empty()) {
      return give_up(Status::grader_error, "the checks' program " + fault);
    }
    if (next_ == 0) {
      if (const std::string library = missing_library(process);
          report.plan.empty() && !library.empty()) {
        return trial_.toolchain.has_device() ? give_up(Status::not_run, "no GPU driver: " + library)
                                             : give_up(Status::grader_error, library);
      }
      if (report.not_run) return give_up(Status::not_run, *report.not_run);
      if (report.ended && report.plan.empty()) {
        return give_up(Status::grader_error, "the exercise has no checks");
      }
      plan_ = report.plan;
    }

    for (const ReportedCheck& check : report.checks) {
      if (next_ == plan_.size() || check.result.name != plan_[next_]) break;
      ++next_;
      if (!check.done) return record_interrupted(check.result, process);
      if (!check.skipped) result_.checks.push_back(check.result);
    }
    const bool some_failed = first_cause(result_) != nullptr;
    const bool clean_exit = process.ending == Ending::exited && process.code <= int{some_failed};
    if (report.ended && clean_exit && next_ == plan_.size() && !report.stray_fault) return false;

    CheckResult whole;
    whole.name = whole_program_check;
    whole.fault = report.stray_fault;
    record_interrupted(whole, process);
    return false;
  }

  ProcessResult launch(const std::string& token) {
    const ScratchFolder folder;
    Command command;
    command.argv = {executable_.string()};
    if (next_ > 0) command.argv.push_back("--skip=" + std::to_string(next_));
    command.channel_input = token + "\n" + std::to_string(trial_.options.seed) + "\n";
    ProcessResult process = trial_.execute(Step::run, command, folder.path());
    cpu_seconds_ += process.cpu_seconds;
    result_.run_seconds += process.wall_seconds;
    result_.peak_memory_bytes = std::max(result_.peak_memory_bytes, process.peak_memory_bytes);
    result_.hit_wall_limit = result_.hit_wall_limit || process.ending == Ending::wall_limit;
    result_.output += without_backtrace(process.output).substr(0, longest_output + 1);
    return process;
  }

  bool record_interrupted(CheckResult check, const ProcessResult& process) {
    if (const std::optional<Fault> fault = check.fault) {
      blame_fault(check, *fault);
    } else {
      blame_ending(check, process, limits_);
    }
    explain_if_crashed(check, process);
    result_.checks.push_back(check);
    // The task's other checks would most likely run into the same limit, and take as long.
    const bool limited = check.status == Status::timed_out || check.status == Status::over_limit;
    while (limited && next_ < plan_.size() &&
           task_of_check(plan_[next_]) == task_of_check(check.name)) {
      pass_over();
    }
    return true;
  }

  void pass_over() {
    result_.checks.push_back(
        {plan_[next_++], Status::not_run, "not tried, because of an earlier failure", {}, {}});
  }

  bool give_up(Status status, const std::string& message) {
    result_.status = status;
    result_.message = valid_utf8(message);
    result_.checks.clear();
    plan_.clear();
    return false;
  }

  const Trial& trial_;
  Limits limits_;
  fs::path executable_;
  BackendResult result_;
  std::vector<std::string> plan_;
  std::size_t next_ = 0;
  double cpu_seconds_ = 0;
};

}  // namespace

BackendResult run_checks(const Trial& trial, const fs::path& executable) {
  return CheckRun(trial, executable).finish();
}

}  // namespace dojo
