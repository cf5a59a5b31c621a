/// @file
/// How a subcommand describes itself. Parsing, help and shell completion all follow from this.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <string>
#include <vector>

namespace dojo {

/// What an option or a positional argument takes.
enum class Takes {
  nothing,   ///< It is a flag.
  text,      ///< Anything.
  number,    ///< A whole number; see Arguments::number().
  file,      ///< A path.
  exercise,  ///< The name of an exercise or a lesson.
  backend,   ///< The name of a backend.
};

/// An option such as `--json`, or a positional argument such as `NAME`.
struct Parameter {
  std::string name;              ///< Begins with `-` if it is an option.
  std::string help;              ///< One line.
  Takes takes = Takes::nothing;  ///< Its value.
  bool repeats = false;          ///< Whether it may be given more than once.
};

/// What the user gave, by Parameter::name.
struct Arguments {
  std::map<std::string, std::vector<std::string>> given;  ///< Only what was given.
  std::vector<std::string> passed_on;                     ///< What followed `--`.

  /// Whether @p name was given.
  [[nodiscard]] bool has(const std::string& name) const;
  /// Every value of @p name.
  [[nodiscard]] std::vector<std::string> values(const std::string& name) const;
  /// The value of @p name; empty if it was not given.
  [[nodiscard]] std::string value(const std::string& name) const;
  /// The value of @p name, or @p fallback. Throws UserError unless it is at least @p minimum.
  [[nodiscard]] std::uint64_t number(const std::string& name, std::uint64_t fallback,
                                     std::uint64_t minimum = 1) const;
};

/// One thing that `dojo` does.
struct Subcommand {
  std::string name;                          ///< As the user types it.
  std::string summary;                       ///< One line for `dojo --help`.
  std::vector<Parameter> parameters;         ///< What it accepts.
  std::function<int(const Arguments&)> run;  ///< Does it, and returns the exit status.

  /// Which words go into Arguments::passed_on without being parsed.
  enum class PassOn { nothing, after_dashes, everything } pass_on = PassOn::nothing;
};

/// Parses @p words, which follow the program's name, and runs the one of @p subcommands that they
/// name; with no words, the one called `watch`. Throws UserError for a call that makes no sense.
int dispatch(const std::vector<Subcommand>& subcommands, std::vector<std::string> words);

}  // namespace dojo
