#include <algorithm>
#include <iostream>

#include "runner/cli/commands.hpp"
#include "runner/cli/workspace.hpp"
#include "runner/support/error.hpp"
#include "runner/support/text.hpp"

namespace dojo {
namespace {

// The scripts call the program itself, since the launcher might begin a set-up on a press of Tab.
constexpr std::string_view bash_script = R"script(_dojo_complete() {
  local IFS=$'\n'
  COMPREPLY=($(@PROGRAM@ completion --words -- "${COMP_WORDS[@]:1:$COMP_CWORD}" 2>/dev/null))
}
complete -o default -F _dojo_complete dojo ./dojo
)script";

constexpr std::string_view zsh_script = R"script(_dojo_complete() {
  local -a found
  found=(${(f)"$(@PROGRAM@ completion --words -- "${(@)words[2,CURRENT]}" 2>/dev/null)"})
  if (( $#found )); then compadd -a found; else _files; fi
}
(( $+functions[compdef] )) || { autoload -U compinit && compinit }
compdef _dojo_complete dojo
)script";

constexpr std::string_view fish_script = R"script(function __dojo_complete
  set -l typed (commandline -opc)
  set -l last (commandline -ct)
  @PROGRAM@ completion --words -- $typed[2..] "$last" 2>/dev/null; or __fish_complete_path "$last"
end
complete -c dojo -f -a '(__dojo_complete)'
)script";

std::vector<std::string> values_for(Takes takes) {
  if (takes == Takes::backend) {
    return Toolchain::load(Places::from_environment().toolchain).backend_names();
  }
  std::vector<std::string> values;
  if (takes == Takes::exercise) {
    const Course course = Course::load_leniently(Places::from_environment().course);
    for (const Exercise& exercise : course.exercises) values.push_back(exercise.name);
    for (const Lesson& lesson : course.lessons) values.push_back(lesson.name);
  }
  return values;
}

/// What the last of @p words might be, whatever it begins with.
std::vector<std::string> candidates_after(const std::vector<std::string>& words) {
  std::vector<std::string> found;
  for (const Subcommand& subcommand : all_subcommands()) {
    if (words.size() == 1) found.push_back(subcommand.name);
    if (words.size() == 1 || subcommand.name != words[0]) continue;
    for (const Parameter& parameter : subcommand.parameters) {
      const bool is_option = parameter.name.starts_with('-');
      if (parameter.name == words[words.size() - 2] && parameter.takes != Takes::nothing) {
        return values_for(parameter.takes);
      }
      if (is_option && words.back().starts_with('-')) found.push_back(parameter.name);
      if (!is_option) std::ranges::copy(values_for(parameter.takes), std::back_inserter(found));
    }
  }
  return found;
}

int complete_words(std::vector<std::string> words) {
  if (words.empty()) words.emplace_back();
  int status = exit_failed;
  for (const std::string& candidate : candidates_after(words)) {
    if (!lower_case(candidate).starts_with(lower_case(words.back()))) continue;
    std::cout << candidate << "\n";
    status = exit_passed;
  }
  return status;
}

int print_completion(const Arguments& arguments) {
  if (arguments.has("--words")) return complete_words(arguments.passed_on);
  const std::map<std::string, std::string_view> scripts{
      {"bash", bash_script}, {"zsh", zsh_script}, {"fish", fish_script}};
  const auto script = scripts.find(arguments.value("SHELL"));
  if (script == scripts.end()) throw UserError("name a shell: dojo completion bash|zsh|fish");
  const Places places = Places::from_environment();
  const std::string program = "env " + shell_quote("DOJO_COURSE=" + places.course.string()) + " " +
                              shell_quote("DOJO_TOOLCHAIN=" + places.toolchain.string()) + " " +
                              shell_quote((places.build / "bin" / "dojo").string());
  std::cout << replace_all(script->second, "@PROGRAM@", program);
  return exit_passed;
}

}  // namespace

Subcommand completion_command() {
  return {"completion",
          "Print the script that completes commands and names in a shell",
          {{"SHELL", "bash, zsh or fish", Takes::text},
           {"--words", "List the completions of the words after --, as the scripts do"}},
          print_completion,
          Subcommand::PassOn::after_dashes};
}

}  // namespace dojo
