#include <unistd.h>

#include <iostream>

#include "runner/cli/commands.hpp"
#include "runner/cli/workspace.hpp"
#include "runner/compile/diagnostics.hpp"
#include "runner/judge/backend_verdict.hpp"
#include "runner/support/error.hpp"
#include "runner/support/text.hpp"
#include "runner/terminal/verdict_text.hpp"

namespace dojo {
namespace {

/// Someone's own program, on its way from source to executable.
struct OwnProgram {
  std::string file;
  std::string bytes;
  const Backend& backend;
  fs::path folder;
  bool verbose;

  /// Builds `program` in #folder, or says on standard error why it cannot.
  [[nodiscard]] int build() const {
    const fs::path object = folder / "program.o";
    std::vector<std::string> compile = backend.compile_program;
    const fs::path beside = fs::absolute(file).parent_path();
    // Debug information and messages should name the user's file, however it is encoded or named.
    const fs::path copy = folder / "program.cpp";
    write_file(copy, named_source(file, decode_text(bytes).text));
    compile.insert(compile.end(),
                   {"-I" + beside.string(), "-c", copy.string(), "-o", object.string()});
    const int status = step(compile);
    if (status != exit_passed) return status;
    return step(link_command(backend.link_program, {object}, folder / "program"));
  }

  [[nodiscard]] int step(const std::vector<std::string>& argv) const {
    Command command;
    command.argv = argv;
    command.environment = {{"LC_ALL", "C"}, {"TMPDIR", folder.string()}};
    command.limits = {1800, 3600, 8192 * mebibyte, 16 * mebibyte, 0, 0};
    const ProcessResult process = run_process(command);
    if (verbose) std::cerr << printable(process.output);
    if (process.succeeded()) {
      for (const Diagnostic& warning : read_diagnostics(process.output, file).warnings) {
        if (!verbose) std::cerr << "warning: " << printable(to_string(warning)) << "\n";
      }
      return exit_passed;
    }
    const BackendResult failure = build_failure(process, command.limits, file);
    const VerdictView view{Style::of(STDERR_FILENO), decode_text(bytes).text, verbose};
    std::cerr << view.style.wrap(cause_text(failure, file, view), "dojo: ");
    return failure.status == Status::grader_error ? exit_misuse : exit_failed;
  }
};

int run_own_program(const Arguments& arguments) {
  if (!arguments.has("FILE")) throw UserError("name the program's source: dojo run FILE");
  const Toolchain toolchain = Toolchain::load(Places::from_environment().toolchain);
  const std::string backend = arguments.has("--backend") ? arguments.value("--backend") : "SimGpu";
  const ScratchFolder scratch;
  const OwnProgram program{arguments.value("FILE"), read_file(arguments.value("FILE")),
                           toolchain.backend(backend), scratch.path(), arguments.has("--verbose")};
  if (const int status = program.build(); status != exit_passed) return status;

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
