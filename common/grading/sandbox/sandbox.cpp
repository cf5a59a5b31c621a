#include "grading/sandbox/sandbox.hpp"

#include <algorithm>
#include <array>

#include "grading/sandbox/inspection.hpp"
#include "grading/sandbox/kinds.hpp"
#include "grading/sandbox/probe.hpp"
#include "grading/sandbox/toolchain_paths.hpp"
#include "runner/support/error.hpp"
#include "runner/support/suggest.hpp"
#include "runner/support/text.hpp"

namespace dojo::grading {
namespace {

/// In the order of SandboxKind.
constexpr std::array sandbox_names{"bubblewrap", "landlock", "user", "none"};

Containment make_containment(SandboxKind kind, const Visibility& visibility) {
  Containment confine;
  if (kind == SandboxKind::bubblewrap) confine = contain_with_bubblewrap(visibility);
  if (kind == SandboxKind::landlock) confine = contain_with_landlock(visibility);
  if (kind == SandboxKind::user) confine = contain_with_own_user();
  return [confine](const Access& access, Command& command) {
    prune_environment(command);
    if (confine) confine(access, command);
  };
}

std::string refusal(const SandboxRequest& request, const std::vector<std::string>& reasons) {
  const std::string causes = "\n  " + join(reasons, "\n  ") + "\n";
  const std::string remedy =
      "If the compiler needs a folder that it cannot see, name it with "
      "--sandbox-read. See docs/containment.md.";
  if (request.kind) return "the sandbox that was asked for does not work here:" + causes + remedy;
  return "students' code cannot be contained on this machine, so nothing was run:" + causes +
         "Mend one of these, or pass --allow-uncontained to let it run with all of your rights. " +
         remedy;
}

}  // namespace

std::string to_string(SandboxKind kind) { return sandbox_names.at(static_cast<std::size_t>(kind)); }

std::optional<SandboxKind> sandbox_kind_from_string(std::string_view name) {
  const std::string wanted = lower_case(name);
  if (wanted == "auto") return std::nullopt;
  const std::vector<std::string> names(sandbox_names.begin(), sandbox_names.end());
  const auto found = std::ranges::find(names, wanted);
  if (found != names.end()) return static_cast<SandboxKind>(found - names.begin());
  throw UserError("there is no sandbox called \"" + printable(name) + "\"." +
                  did_you_mean(wanted, names) + " The choices are auto, " + join(names, ", ") +
                  ".");
}

std::vector<fs::path> course_secrets(const fs::path& root) {
  std::vector<fs::path> secrets;
  // An instructor's own answers lie in lessons/, and their earlier versions in .dojo/.
  for (const char* folder : {"solutions", "tests", "lessons", ".dojo", ".git", "build/docs"})
    secrets.push_back(root / folder);
  return secrets;
}

Sandbox Sandbox::choose(const Toolchain& toolchain, const SandboxRequest& request) {
  const Visibility visibility =
      Visibility::of_toolchain(toolchain, request.readable, request.secrets);
  std::vector<SandboxKind> kinds{SandboxKind::bubblewrap, SandboxKind::landlock, SandboxKind::user};
  if (request.kind) kinds = {*request.kind};
  if (request.allow_uncontained) kinds.push_back(SandboxKind::none);

  Sandbox sandbox;
  sandbox.inspect_ = [libraries = linked_libraries(toolchain)](const fs::path& object) {
    return reason_to_refuse(object, libraries);
  };
  std::vector<std::string> reasons;
  for (const SandboxKind kind : kinds) {
    try {
      sandbox.kind_ = kind;
      sandbox.contain_ = make_containment(kind, visibility);
      if (kind != SandboxKind::none)
        probe_containment(kind, sandbox.contain_, toolchain, visibility, request.secrets);
      return sandbox;
    } catch (const std::runtime_error& error) {
      reasons.push_back(to_string(kind) + ": " + error.what());
    }
  }
  throw UserError(refusal(request, reasons));
}

void Sandbox::apply_to(JudgeOptions& options) const {
  options.contain = contain_;
  options.inspect_object = inspect_;
  options.cache_salt += " sandbox 1 " + to_string(kind_);
}

std::vector<std::string> Sandbox::protections() const {
  std::vector<std::string> active{"limits on time, memory, processes, file size and output",
                                  "inspection of the answer's object file", "a pruned environment"};
  if (kind_ == SandboxKind::none) return active;
  active.insert(active.end(), {"a seccomp filter", "no network", "no signals to other processes"});
  if (kind_ == SandboxKind::user) {
    active.insert(active.end(), {"a user id for each step", "secrets shut by file permissions"});
    return active;
  }
  active.emplace_back(kind_ == SandboxKind::bubblewrap ? "namespaces of its own"
                                                       : "Landlock rules");
  active.insert(active.end(),
                {"reads only the system and the toolchain", "writes only its own folder"});
  return active;
}

}  // namespace dojo::grading
