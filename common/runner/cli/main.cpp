#include <iostream>

#include "runner/cli/commands.hpp"
#include "runner/support/cancellation.hpp"
#include "runner/support/error.hpp"
#include "runner/support/text.hpp"

namespace dojo {

namespace {

/// A command that the launcher hands to another program. It stands here for help and completion.
Subcommand launcher_command(const std::string& name, const std::string& summary) {
  const auto refuse = [name](const Arguments&) -> int {
    throw UserError("run this as `./dojo " + name + "`, in the course's folder");
  };
  return {name, summary, {}, refuse, Subcommand::PassOn::everything};
}

}  // namespace

std::vector<Subcommand> all_subcommands() {
  return {watch_command(),
          check_command(),
          list_command(),
          read_command(),
          hint_command(),
          solution_command(),
          reset_command(),
          run_command(),
          bench_command(),
          doctor_command(),
          update_command(),
          completion_command(),
          docs_command(),
          launcher_command("init", "Make a fresh workspace: dojo init DIR"),
          test_command(),
          verify_command(),
          mark_command(),
          agree_command(),
          launcher_command("grade", "Grade a class"),
          launcher_command("export", "Make a Gradescope zip, a handout or a feedback workflow"),
          launcher_command("new", "Start an exercise of your own")};
}

}  // namespace dojo

int main(int argc, char** argv) {
  dojo::cancel_on_signals();
  int status = dojo::exit_misuse;
  try {
    status = dojo::dispatch(dojo::all_subcommands(), {argv + 1, argv + argc});
  } catch (const std::exception& error) {
    if (dojo::caught_signal() == 0) std::cerr << "dojo: " << dojo::printable(error.what()) << "\n";
  }
  if (!std::cout.flush() && dojo::caught_signal() == 0) {
    std::cerr << "dojo: cannot write to standard output\n";
    status = dojo::exit_misuse;
  }
  dojo::die_by_caught_signal();
  return status;
}
