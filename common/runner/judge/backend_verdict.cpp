#include "runner/judge/backend_verdict.hpp"

#include <algorithm>
#include <future>

#include "runner/compile/diagnostics.hpp"
#include "runner/judge/check_run.hpp"
#include "runner/judge/machine_fault.hpp"
#include "runner/support/parallel.hpp"
#include "runner/support/text.hpp"

namespace dojo {
namespace {

constexpr std::size_t longest_log = 65536;

BackendResult refusal(Status status, const std::string& message) {
  BackendResult result;
  result.status = status;
  result.message = valid_utf8(message);
  return result;
}

/// Debug information knows the answer by the scratch folder that it was compiled in.
void forget_folder(BackendResult& result, const std::string& folder) {
  const auto clean = [&](std::string& text) {
    text = replace_all(replace_all(text, folder + "/./", ""), folder + "/", "");
  };
  clean(result.message);
  clean(result.output);
  for (CheckResult& check : result.checks) {
    clean(check.message);
    std::ranges::for_each(check.notes, clean);
    if (!check.fault) continue;
    clean(check.fault->file);
    clean(check.fault->text);
  }
}

BackendResult link_and_run(const Trial& trial, const CompiledObject& answer,
                           const CompiledObject& checks, const std::string& shown_path) {
  const JudgeOptions& options = trial.options;
  const ScratchFolder scratch;
  const fs::path& folder = scratch.path();
  write_file(folder / "adapter.o", answer.bytes);
  if (options.inspect_object) {
    if (const auto reason = options.inspect_object(folder / "adapter.o")) {
      return refusal(Status::compile_error, *reason);
    }
  }
  write_file(folder / "checks.o", checks.bytes);
  Command link;
  link.argv = link_command(trial.backend.link_checks, {"adapter.o", "checks.o"}, "checks");
  const ProcessResult linked = trial.execute(Step::link, link, folder);
  if (!linked.succeeded()) return build_failure(linked, trial.limits(Step::link), shown_path);
  fs::remove(folder / "checks.o");

  if (!options.keep_executables_in.empty()) {
    const fs::path kept = options.kept_executable(trial.exercise.name, trial.backend.name);
    write_file_atomically(kept, read_file(folder / "checks"));
    fs::permissions(kept, fs::perms::owner_exec, fs::perm_options::add);
  }
  BackendResult result = run_checks(trial, folder / "checks");
  forget_folder(result, answer.folder);
  return result;
}

}  // namespace

BackendResult build_failure(const ProcessResult& process, const Limits& limits,
                            const std::string& own_file) {
  BackendResult result;
  const std::string log = valid_utf8(process.output);
  result.compile_log = shorten(log, longest_log);
  result.hit_wall_limit = process.ending == Ending::wall_limit;
  if (const std::string fault = machine_fault(process, Step::compile, limits); !fault.empty()) {
    result.status = Status::grader_error;
    result.message = "the compiler " + fault;
    return result;
  }
  const Diagnostics diagnostics = read_diagnostics(log, own_file);
  result.errors = diagnostics.errors;
  result.lacked_header = diagnostics.lacks_header;
  if (!result.errors.empty() && !result.errors[0].file.empty()) {
    result.status = Status::compile_error;  // Even if its errors went on until a limit.
  } else if (process.ending == Ending::exited) {
    result.status = Status::compile_error;
  } else {
    result.status = status_of(process.ending);
  }

  if (result.status == Status::compile_error && !result.errors.empty()) {
    result.message = to_string(result.errors[0]);
    return result;
  }
  result.errors.clear();
  result.message = valid_utf8("the compiler " + describe_ending(process, limits));
  if (process.ending == Ending::exited) result.message += ": " + shorten(trim(log), 600);
  return result;
}

BackendResult judge_on_backend(const Trial& trial, const Cache& cache,
                               const AnswerSources& answer) {
  auto source = std::async(trial.options.side_by_side ? std::launch::async : std::launch::deferred,
                           [&] { return check_answer_source(trial, answer); });
  CompiledObject own;
  CompiledObject checks;
  run_jobs(2, trial.options.side_by_side ? 2 : 1, [&](std::size_t job) {
    if (job == 0) {
      own = compile_answer(trial, cache, answer);
    } else if (trial.options.side_by_side || !own.failure) {
      checks = compile_checks(trial, cache);
    }
  });

  BackendResult result;
  const std::string checks_file = read_checks(trial.exercise, trial.options)[0].path.string();
  if (checks.failure) {
    result = build_failure(*checks.failure, {}, checks_file);
    result.status = Status::grader_error;
    result.message = "the exercise's checks do not compile: " + result.message;
    result.errors.clear();
  } else if (own.failure) {
    result = build_failure(*own.failure, trial.limits(Step::compile), answer.shown_path);
  } else {
    result = link_and_run(trial, own, checks, answer.shown_path);
    // What the compiler says about hidden checks would give them away.
    const std::string log = own.log + (trial.options.checks_file.empty() ? checks.log : "");
    result.warnings = read_diagnostics(log, answer.shown_path).warnings;
    result.compile_log = shorten(log + result.compile_log, longest_log);
    add_source_report(result, source.get());
  }
  result.name = trial.backend.name;
  return result;
}

}  // namespace dojo
