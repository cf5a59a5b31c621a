#include <iostream>

#include "runner/cli/commands.hpp"
#include "runner/support/cancellation.hpp"
#include "runner/support/error.hpp"
#include "runner/support/text.hpp"

namespace dojo {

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
          init_command(),
          test_command(),
          verify_command(),
          mark_command(),
          agree_command(),
          instructor_command("grade", "Grade a class"),
          instructor_command("export", "Make a Gradescope zip, a handout or a feedback workflow"),
          instructor_command("new", "Start an exercise of your own")};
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
