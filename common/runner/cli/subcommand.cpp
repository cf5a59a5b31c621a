#include "runner/cli/subcommand.hpp"

#include <CLI/CLI.hpp>
#include <algorithm>
#include <charconv>

#include "runner/support/error.hpp"
#include "runner/support/suggest.hpp"
#include "runner/support/text.hpp"

namespace dojo {
namespace {

void declare(CLI::App& app, const Parameter& parameter) {
  if (parameter.takes == Takes::nothing) {
    app.add_flag(parameter.name, parameter.help)->disable_flag_override();
    return;
  }
  CLI::Option* option = app.add_option(parameter.name, CLI::callback_t(), parameter.help);
  const bool positional = !parameter.name.starts_with('-');
  constexpr std::array value_names{"", "TEXT", "N", "PATH", "NAME", "BACKEND"};
  if (!positional) option->type_name(value_names.at(static_cast<std::size_t>(parameter.takes)));
  if (parameter.repeats) option->take_all();
  if (parameter.repeats && positional) option->expected(1, -1)->allow_extra_args();
  if (parameter.takes == Takes::backend && parameter.repeats) option->delimiter(',');
}

[[noreturn]] void refuse_extra(const Subcommand& subcommand, const std::string& word) {
  std::vector<std::string> options;
  for (const Parameter& parameter : subcommand.parameters) {
    if (parameter.name.starts_with("--")) options.push_back(parameter.name);
  }
  throw UserError("`dojo " + subcommand.name + "` does not take \"" + word + "\"." +
                  (word.starts_with('-') ? did_you_mean(word, options) : "") + " See `dojo " +
                  subcommand.name + " --help`.");
}

void print_overview(const std::vector<Subcommand>& subcommands) {
  std::cout << "Kokkos Dojo: a Kokkos course with graded exercises and a simulated GPU.\n\n"
               "Usage: dojo [COMMAND] [OPTIONS]\n\n";
  for (const Subcommand& subcommand : subcommands) {
    std::cout << "  " << std::left << std::setw(12) << subcommand.name << subcommand.summary
              << "\n";
  }
  std::cout << "\nWithout a command, dojo watches. `dojo COMMAND --help` lists the options.\n";
}

int parse_and_run(const Subcommand& subcommand, std::vector<std::string> words) {
  Arguments arguments;
  if (subcommand.pass_on == Subcommand::PassOn::everything) {
    arguments.passed_on = std::move(words);
    return subcommand.run(arguments);
  }
  const auto dashes = std::ranges::find(words, "--");
  if (subcommand.pass_on == Subcommand::PassOn::after_dashes && dashes != words.end()) {
    arguments.passed_on.assign(dashes + 1, words.end());
    words.erase(dashes, words.end());
  }

  CLI::App app(subcommand.summary, "dojo " + subcommand.name);
  app.allow_extras();
  for (const Parameter& parameter : subcommand.parameters) declare(app, parameter);
  std::ranges::reverse(words);  // As CLI11 wants them.
  try {
    app.parse(words);
  } catch (const CLI::Success& help) {
    return app.exit(help);
  } catch (const CLI::ParseError& error) {
    throw UserError(error.what() + (". See `dojo " + subcommand.name) + " --help`.");
  }
  for (const std::string& word : app.remaining()) {
    if (word != "--") refuse_extra(subcommand, word);
  }
  for (const Parameter& parameter : subcommand.parameters) {
    const std::vector<std::string>& values = app.get_option(parameter.name)->results();
    if (values.size() > 1 && !parameter.repeats && parameter.takes != Takes::nothing) {
      throw UserError(parameter.name + " may be given only once");
    }
    if (!values.empty()) arguments.given[parameter.name] = values;
  }
  return subcommand.run(arguments);
}

}  // namespace

bool Arguments::has(const std::string& name) const { return given.contains(name); }

std::vector<std::string> Arguments::values(const std::string& name) const {
  return has(name) ? given.at(name) : std::vector<std::string>();
}

std::string Arguments::value(const std::string& name) const {
  return has(name) ? given.at(name).back() : "";
}

std::uint64_t Arguments::number(const std::string& name, std::uint64_t fallback,
                                std::uint64_t minimum) const {
  if (!has(name)) return fallback;
  const std::string text = value(name);
  std::uint64_t result = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), result);
  if (error != std::errc() || *end != '\0' || result < minimum) {
    throw UserError(name + " needs a whole number of at least " + std::to_string(minimum) +
                    ", not \"" + text + "\"");
  }
  return result;
}

int dispatch(const std::vector<Subcommand>& subcommands, std::vector<std::string> words) {
  if (words.empty()) words = {"watch"};
  if (words[0] == "--version") {
    std::cout << "dojo " DOJO_VERSION "\n";
    return exit_passed;
  }
  if (words[0] == "help" && words.size() > 1) words = {words[1], "--help"};
  if (words[0] == "--help" || words[0] == "-h" || words[0] == "help") {
    print_overview(subcommands);
    return exit_passed;
  }
  std::vector<std::string> names;
  for (const Subcommand& subcommand : subcommands) {
    if (subcommand.name == words[0])
      return parse_and_run(subcommand, {words.begin() + 1, words.end()});
    names.push_back(subcommand.name);
  }
  throw UserError("there is no command \"" + words[0] + "\"." + did_you_mean(words[0], names) +
                  " `dojo --help` lists them.");
}

}  // namespace dojo
