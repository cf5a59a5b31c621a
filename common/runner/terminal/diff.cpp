#include "runner/terminal/diff.hpp"

#include "runner/process/process.hpp"
#include "runner/support/error.hpp"
#include "runner/support/text.hpp"

namespace dojo {

std::string diff_text(std::string_view from, std::string_view to, const Style& style) {
  const ScratchFolder scratch;
  for (const auto& [name, text] : {std::pair("from", from), std::pair("to", to)}) {
    const bool is_unfinished = !text.empty() && !text.ends_with('\n');
    write_file(scratch.path() / name, printable(text) + (is_unfinished ? "\n" : ""));
  }
  Command command;
  command.argv = {"diff", "-u", "from", "to"};
  command.folder = scratch.path();
  const ProcessResult diff = run_process(command);
  if (diff.ending != Ending::exited || diff.code > 1)
    throw UserError("diff, from the package diffutils, " + describe_ending(diff, {}));

  std::string text;
  const std::vector<std::string> lines = split_lines(diff.output);
  constexpr std::size_t lines_that_name_the_files = 2;
  for (std::size_t i = lines_that_name_the_files; i < lines.size(); ++i) {
    const char mark = lines[i][0];
    const Look look = mark == '@' ? Look::cyan : (mark == '+' ? Look::green : Look::red);
    text += (mark == ' ' ? lines[i] : style.paint(look, lines[i])) + "\n";
  }
  return text;
}

}  // namespace dojo
