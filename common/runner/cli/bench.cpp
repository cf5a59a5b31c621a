#include <algorithm>
#include <iostream>
#include <nlohmann/json.hpp>

#include "runner/bench/builder.hpp"
#include "runner/bench/chart.hpp"
#include "runner/cli/commands.hpp"
#include "runner/cli/workspace.hpp"
#include "runner/support/error.hpp"
#include "runner/support/parallel.hpp"

namespace dojo {
namespace {

/// The exercises index with `int`, and this keeps their arrays well within its range.
constexpr std::uint64_t most_array_mebibytes = 8192;

/// A pinned thread for each core, unless the user has chosen otherwise.
std::map<std::string, std::string> bench_environment() {
  std::map<std::string, std::string> environment;
  const auto unless_set = [&](const char* name, const std::string& value) {
    if (environment_variable(name).empty()) environment[name] = value;
  };
  if (environment_variable("OMP_NUM_THREADS").empty())
    unless_set("KOKKOS_NUM_THREADS", std::to_string(usable_cores()));
  unless_set("OMP_PROC_BIND", "spread");
  unless_set("OMP_PLACES", "threads");
  return environment;
}

VersionTiming run_bench_program(const BenchProgram& program, std::uint64_t mebibytes) {
  VersionTiming timing;
  if (program.executable.empty()) {
    timing.status = Status::compile_error;
    timing.message = program.problem;
  } else {
    Command command;
    command.folder = program.executable.parent_path();
    command.argv = {program.executable.string(), "report.txt", std::to_string(mebibytes)};
    command.environment = bench_environment();
    command.limits = {0, 600, 0, 16 * mebibyte, 0, 0};
    const ProcessResult run = run_process(command);
    timing = read_bench_report(try_read_file(command.folder / "report.txt").value_or(""), run,
                               command.limits);
  }
  timing.name = program.version.name;
  return timing;
}

int bench_exit_status(const std::vector<ExerciseTiming>& timings) {
  int status = exit_passed;
  for (const ExerciseTiming& timing : timings) {
    for (const VersionTiming& version : timing.versions) {
      if (version.status == Status::passed) continue;
      const bool is_students =
          &version == &timing.versions.front() && version.status != Status::not_run;
      status = std::max(status, is_students ? exit_failed : exit_misuse);
    }
  }
  return status;
}

int bench_exercises(const Arguments& arguments) {
  const Workspace workspace(arguments);
  const Toolchain toolchain = Toolchain::load(workspace.places.toolchain);
  const Backend& backend = bench_backend(toolchain, arguments.value("--backend"));
  const auto exercises = speed_exercises(workspace.course, arguments.values("NAME"));
  const std::uint64_t mebibytes = arguments.number("--mebibytes", 0);
  if (mebibytes > most_array_mebibytes) {
    throw UserError("--mebibytes takes at most " + std::to_string(most_array_mebibytes));
  }
  const unsigned jobs = job_count(arguments);

  std::cerr << "Building optimised programs for " << backend.name
            << ". The first time takes a few minutes.\n";
  BenchBuilder builder(workspace.places, toolchain, backend);
  // All compiling is over before the first timing, which it would disturb.
  const std::vector<BenchProgram> programs = builder.build(exercises, jobs);

  std::vector<ExerciseTiming> timings;
  for (const Exercise* exercise : exercises) {
    ExerciseTiming timing{exercise->name, {}};
    for (const BenchProgram& program : programs) {
      if (program.exercise == exercise)
        timing.versions.push_back(run_bench_program(program, mebibytes));
    }
    // With --json the chart still shows progress, on standard error.
    (arguments.has("--json") ? std::cerr : std::cout)
        << "\n"
        << bench_chart(timing, arguments.has("--json") ? Style{} : workspace.style) << std::flush;
    timings.push_back(std::move(timing));
  }
  if (arguments.has("--json")) std::cout << dump_json(bench_json(backend.name, timings));
  return bench_exit_status(timings);
}

}  // namespace

Subcommand bench_command() {
  return {"bench",
          "Time the speed exercises in an optimised build",
          {parameters::names(),
           {"--backend", "Time on this backend (default: the GPU, if the build has one)",
            Takes::backend},
           {"--mebibytes", "The size of each large array (default: well beyond the cache)",
            Takes::number},
           parameters::json(),
           parameters::jobs(),
           parameters::extra()},
          bench_exercises};
}

}  // namespace dojo
