#include <unistd.h>

#include <iostream>

#include "runner/cli/commands.hpp"
#include "runner/cli/workspace.hpp"
#include "runner/compile/diagnostics.hpp"
#include "runner/judge/own_program.hpp"
#include "runner/judge/steps.hpp"
#include "runner/support/error.hpp"
#include "runner/support/text.hpp"
#include "runner/terminal/verdict_text.hpp"

namespace dojo {
namespace {

/// Says on standard error what the compiler made of @p program.
void report_build(const BuiltProgram& program, const std::string& file, bool verbose) {
  if (verbose) std::cerr << printable(program.log);
  if (program.failure) {
    const VerdictView view{Style::of(STDERR_FILENO), decode_text(read_file(file)).text, verbose};
    std::cerr << view.style.wrap(cause_text(*program.failure, file, view), "dojo: ");
  } else if (!verbose) {
    for (const Diagnostic& warning : read_diagnostics(program.log, file).warnings) {
      std::cerr << "warning: " << printable(to_string(warning)) << "\n";
    }
  }
}

int run_own_program(const Arguments& arguments) {
  if (!arguments.has("FILE")) throw UserError("name the program's source: dojo run FILE");
  const Places places = Places::from_environment();
  const Toolchain toolchain = Toolchain::load(places.toolchain);
  const Backend& backend =
      toolchain.backend(arguments.has("--backend") ? arguments.value("--backend") : "SimGpu");
  const std::string file = arguments.value("FILE");
  const BuiltProgram program = build_program(toolchain, backend, Cache(places.cache), file);
  report_build(program, file, arguments.has("--verbose"));
  if (program.failure)
    return program.failure->status == Status::grader_error ? exit_misuse : exit_failed;

  const ScratchFolder scratch;
  write_file(scratch.path() / "program", program.bytes);
  fs::permissions(scratch.path() / "program", fs::perms::owner_all);
  Command command;
  command.argv = arguments.passed_on;
  command.argv.insert(command.argv.begin(), (scratch.path() / "program").string());
  command.pass_through = true;
  // The user's own settings win.
  const bool threads_chosen = !environment_variable("OMP_NUM_THREADS").empty() ||
                              !environment_variable("KOKKOS_NUM_THREADS").empty();
  for (const auto& [name, value] : thread_environment()) {
    if (threads_chosen && name.ends_with("_NUM_THREADS")) continue;
    if (environment_variable(name.c_str()).empty()) command.environment[name] = value;
  }
  const ProcessResult process = run_process(command);
  if (process.ending == Ending::exited) return process.code;
  if (process.ending == Ending::not_started) throw UserError(process.output);
  ProcessResult death = process;
  death.ending = Ending::signalled;
  std::cerr << "dojo: the program " << describe_ending(death, {}) << "\n";
  return 128 + process.code;
}

}  // namespace

Subcommand run_command() {
  return {"run",
          "Build and run a program of your own; what follows -- are its arguments",
          {{"FILE", "A C++ source file with its own main", Takes::file},
           {"--backend", "What dojo::Exec stands for (default: SimGpu)", Takes::backend},
           {"--verbose", "Show the compiler's whole log"}},
          run_own_program,
          Subcommand::PassOn::after_dashes};
}

}  // namespace dojo
