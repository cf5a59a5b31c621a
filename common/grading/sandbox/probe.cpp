#include "grading/sandbox/probe.hpp"

#include <unistd.h>

#include <algorithm>
#include <stdexcept>

#include "runner/support/places.hpp"
#include "runner/support/text.hpp"

namespace dojo::grading {
namespace {

/// Each argument is a letter for what to try, then what to try it on.
constexpr std::string_view probe_source = R"(#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <sys/socket.h>
#include <unistd.h>
int main(int argc, char** argv) {
  for (int i = 1; i < argc; ++i) {
    const char what = argv[i][0];
    const char* it = argv[i] + 1;
    int pid = 0;
    if (what == 'n' && open(it, O_RDONLY) < 0) printf("cannot read %s\n", it);
    if (what == 's' && open(it, O_RDONLY) >= 0) printf("can read %s\n", it);
    if (what == 'd' && chdir(it) == 0) printf("can read %s\n", it);
    if (what == 'w' && creat(it, 0600) >= 0) puts("can write outside its folder");
    if (what == 'k' && sscanf(it, "%d", &pid) == 1 && kill(pid, 0) == 0) puts("can signal the grader");
  }
  if (socket(AF_INET, SOCK_STREAM, 0) >= 0) puts("can use the network");
  char word[8];
  return read(3, word, 4) == 4 && write(4, word, 4) == 4 ? 0 : 1;
}
)";

ProcessResult run_probe_step(const Containment& contain, const Access& access, Command command) {
  command.folder = access.writable;
  command.limits = JudgeOptions{}.compile_limits;
  command.environment = {
      {"PATH", environment_variable("PATH")}, {"TMPDIR", access.writable}, {"LC_ALL", "C"}};
  contain(access, command);
  ProcessResult result = run_process(command);
  if (result.succeeded()) return result;
  const char* subject = access.step == Step::run ? "a program " : "the compiler ";
  const std::string output = result.ending == Ending::not_started ? "" : trim(result.output);
  throw std::runtime_error(subject + describe_ending(result, command.limits) + " in it" +
                           (output.empty() ? "" : ": " + printable(output.substr(0, 600))));
}

void build_probe(const Containment& contain, const Toolchain& toolchain, const fs::path& folder) {
  const Backend& backend = toolchain.backends.front();
  write_file(folder / "probe.cpp", probe_source);
  Command compile;
  compile.argv = backend.compile_program;
  compile.argv.insert(compile.argv.end(), {"-c", "probe.cpp", "-o", "probe.o"});
  run_probe_step(contain, {Step::compile, toolchain.readable, folder, false}, compile);

  // The program calls nothing in Kokkos, yet has to show that Kokkos's libraries can be loaded.
  std::vector<std::string> pattern = backend.link_program;
  // Those of a GPU need its driver, which a login node lacks.
  pattern.insert(std::ranges::find(pattern, "{objects}"),
                 toolchain.has_device() ? "-Wl,--as-needed" : "-Wl,--no-as-needed");
  Command link;
  link.argv = link_command(pattern, {"probe.o"}, "probe");
  run_probe_step(contain, {Step::link, toolchain.readable, folder, false}, link);
}

/// A file in @p secret that is not part of the toolchain; empty if there is none.
fs::path sample_of(const fs::path& secret, const Visibility& visibility) {
  if (!fs::is_directory(secret)) return secret;
  // Other shards may be changing the folder meanwhile.
  std::error_code changed;
  for (fs::recursive_directory_iterator entry(secret, changed), end; !changed && entry != end;
       entry.increment(changed)) {
    if (fs::is_regular_file(entry->symlink_status(changed)) && !visibility.shows(entry->path()))
      return entry->path();
  }
  return {};
}

std::vector<std::string> probe_arguments(SandboxKind kind, const Toolchain& toolchain,
                                         const Visibility& visibility,
                                         const std::vector<fs::path>& secrets) {
  std::vector<std::string> arguments;
  std::error_code missing;
  for (const fs::path& needed : toolchain.readable) {
    const fs::path real = fs::canonical(needed, missing);
    // A folder above a secret cannot be listed under Landlock, and need not be.
    if (kind != SandboxKind::landlock && visibility.shows(real))
      arguments.push_back("n" + needed.string());
  }
  for (const fs::path& secret : secrets) {
    const fs::path real = fs::canonical(secret, missing);
    if (real.empty()) continue;
    // Where permissions are all there is, each file has its own, so the folder has to be shut.
    if (kind == SandboxKind::user && fs::is_directory(real)) {
      arguments.push_back("d" + real.string());
    } else {
      arguments.push_back("s" + sample_of(real, visibility).string());
    }
  }
  // In a namespace of processes, the lowest numbers are the sandbox's own.
  if (kind != SandboxKind::bubblewrap || getpid() > 2)
    arguments.push_back("k" + std::to_string(getpid()));
  return arguments;
}

std::string describe_findings(SandboxKind kind, const std::string& output) {
  const std::vector<std::string> findings = split_lines(printable(output));
  std::string text = "a program in it " + join(findings, ", ");
  constexpr std::string_view readable = "can read ";
  std::string to_shut;
  for (const std::string& finding : findings) {
    if (finding.starts_with(readable))
      to_shut += " " + shell_quote(finding.substr(readable.size()));
  }
  if (kind == SandboxKind::user && !to_shut.empty()) text += " (chmod go-rwx" + to_shut + ")";
  return text;
}

}  // namespace

void probe_containment(SandboxKind kind, const Containment& contain, const Toolchain& toolchain,
                       const Visibility& visibility, const std::vector<fs::path>& secrets) {
  const ScratchFolder built;
  const ScratchFolder working;
  const ScratchFolder neighbour;  // Stands for another submission that is being graded.
  build_probe(contain, toolchain, built.path());
  write_file(neighbour.path() / "answer.hpp", "");

  Command run;
  run.argv = probe_arguments(kind, toolchain, visibility, secrets);
  run.argv.insert(run.argv.begin(),
                  {built.path() / "probe", "s" + (neighbour.path() / "answer.hpp").string(),
                   "w" + (neighbour.path() / "written").string()});
  run.channel_input = "ping";
  Access access{Step::run, toolchain.readable, working.path(), toolchain.has_device()};
  access.readable.push_back(built.path());
  const ProcessResult result = run_probe_step(contain, access, run);
  if (!result.output.empty()) throw std::runtime_error(describe_findings(kind, result.output));
  if (result.channel_output != "ping") throw std::runtime_error("a program in it cannot report");
}

}  // namespace dojo::grading
