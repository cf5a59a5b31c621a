#include <sys/prctl.h>
#include <unistd.h>

#include <iostream>
#include <nlohmann/json.hpp>

#include "runner/cli/commands.hpp"
#include "runner/cli/workspace.hpp"
#include "runner/support/error.hpp"
#include "runner/support/json.hpp"
#include "runner/support/text.hpp"

namespace dojo {
namespace {

/// A kernel may report a version of Landlock and still refuse to use it, so this really enters one.
/// The calls go by number, since a cluster's headers are often older than its kernel.
void enter_a_landlock() {
  constexpr long create_ruleset = 444;
  constexpr long restrict_self = 446;
  const std::uint64_t writing_files = 2;
  const long ruleset = ::syscall(create_ruleset, &writing_files, sizeof writing_files, 0);
  if (ruleset < 0 || ::prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0) != 0 ||
      ::syscall(restrict_self, ruleset, 0) != 0) {
    throw UserError("Landlock does not work");
  }
}

/// The strongest containment that `dojo grade` is likely to find here.
std::string likely_sandbox() {
  Command probe;
  probe.argv = {"bwrap", "--unshare-all", "--ro-bind", "/", "/", "--proc", "/proc", "true"};
  probe.limits.wall_seconds = 30;
  if (run_process(probe).succeeded()) return "bubblewrap";
  probe.argv = {"true"};
  probe.before_exec = enter_a_landlock;
  if (run_process(probe).succeeded()) return "landlock";
  return ::geteuid() == 0 ? "user" : "none";
}

/// What stops exercises from being checked.
std::vector<std::string> find_problems(const Places& places, const Toolchain& toolchain) {
  std::vector<std::string> problems = Course::load_leniently(places.course).problems;
  const std::string cure = " is gone. Delete " + places.build.string() + " and run ./dojo again.";
  if (!find_program(toolchain.compiler_path)) {
    problems.push_back("The compiler " + toolchain.compiler_path + cure);
  }
  for (const std::string& folder : toolchain.kokkos_include_dirs) {
    if (!fs::exists(folder)) problems.push_back("Kokkos's folder " + folder + cure);
  }
  try {
    const ScratchFolder scratch;
  } catch (const UserError& error) {
    problems.emplace_back(error.what());
  }
  return problems;
}

Json doctor_json(const Toolchain& toolchain, const std::vector<std::string>& problems) {
  Json left_out = Json::array();
  for (const LeftOutBackend& backend : toolchain.left_out) {
    left_out.push_back({{"name", backend.name}, {"reason", backend.reason}});
  }
  return {{"schema", 1},
          {"compiler",
           {{"path", toolchain.compiler_path},
            {"id", toolchain.compiler_id},
            {"version", toolchain.compiler_version}}},
          {"kokkos",
           {{"version", toolchain.kokkos_version},
            {"include_dirs", toolchain.kokkos_include_dirs},
            {"root", toolchain.kokkos_root},
            {"origin", toolchain.kokkos_origin}}},
          {"backends", toolchain.backend_names()},
          {"left_out", left_out},
          {"annotation_check", !toolchain.source_check.empty()},
          {"sandbox", likely_sandbox()},
          {"problems", problems}};
}

void print_findings(const Places& places, const Toolchain& toolchain,
                    const std::vector<std::string>& problems) {
  const Style style = Style::of(STDOUT_FILENO);
  const auto row = [&](const std::string& label, const std::string& text) {
    std::cout << style.wrap(printable(text), pad(style.paint(Look::bold, label), 13));
  };
  row("Course", places.course.string());
  row("Build", places.build.string());
  row("Compiler",
      toolchain.compiler_id + " " + toolchain.compiler_version + ", " + toolchain.compiler_path);
  row("Kokkos",
      toolchain.kokkos_version + " (" + toolchain.kokkos_origin + "), " + toolchain.kokkos_root);
  row("Backends",
      join(toolchain.backend_names(), ", ") + ". docs/backends.md says how to get others.");
  for (const LeftOutBackend& backend : toolchain.left_out) {
    row("Left out", backend.name + ": " + backend.reason);
  }
  row("Source", toolchain.source_check.empty()
                    ? "not checked: the source check comes with SimGpu"
                    : "checked for what a GPU compiler refuses (docs/source_check.md)");
  const std::string sandbox = likely_sandbox();
  row("Sandbox", sandbox != "none"
                     ? sandbox
                     : "none, so `dojo grade` will not run here. It needs bubblewrap with user "
                       "namespaces, or Landlock: see docs/containment.md");
  const auto gdb = find_program("gdb");
  row("Debugger",
      gdb ? gdb->string() : "none. Only `dojo check --debug` needs one: sudo apt-get install gdb");
  for (const std::string& problem : problems) row("Problem", problem);
  if (problems.empty())
    std::cout << "\n"
              << style.paint(Look::green,
                             sandbox == "none" ? "Ready, except for grading." : "Ready.")
              << "\n";
}

int doctor(const Arguments& arguments) {
  const Places places = Places::from_environment();
  const Toolchain toolchain = Toolchain::load(places.toolchain);
  const std::vector<std::string> problems = find_problems(places, toolchain);
  if (arguments.has("--json")) {
    std::cout << dump_json(doctor_json(toolchain, problems));
  } else {
    print_findings(places, toolchain, problems);
  }
  return problems.empty() ? exit_passed : exit_misuse;
}

}  // namespace

Subcommand doctor_command() {
  return {"doctor",
          "Show the compiler, Kokkos and backends, and how to mend what is missing",
          {parameters::json()},
          doctor};
}

}  // namespace dojo
