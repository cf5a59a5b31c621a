#include <CLI/CLI.hpp>
#include <iostream>

#include "grading/exports/commands.hpp"
#include "runner/support/error.hpp"

int main(int argc, char** argv) {
  CLI::App app("Kokkos Dojo's commands for instructors", "dojo");
  app.require_subcommand(1);
  dojo::add_authoring_commands(app);
  try {
    app.parse(argc, argv);
  } catch (const CLI::ParseError& error) {
    return app.exit(error) == 0 ? dojo::exit_passed : dojo::exit_misuse;
  } catch (const std::exception& error) {
    std::cerr << "dojo: " << error.what() << '\n';
    return dojo::exit_misuse;
  }
  return dojo::exit_passed;
}
