/// @file
/// The command line of `dojo export` and `dojo new`.
#pragma once

namespace CLI {  // NOLINT(readability-identifier-naming)
class App;
}

namespace dojo::grading {

/// Adds the subcommands `export` and `new`. They do their work in callbacks, during `parse`, and
/// throw UserError.
void add_authoring_commands(CLI::App& app);

}  // namespace dojo::grading
