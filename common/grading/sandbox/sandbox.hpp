/// @file
/// Choosing how students' code is contained, and applying that to a judge.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "runner/compile/toolchain.hpp"
#include "runner/judge/options.hpp"

namespace dojo::grading {

/// The ways to contain a compiler, a linker and a program, strongest first.
enum class SandboxKind {
  bubblewrap,  ///< Namespaces of its own, and a seccomp filter.
  landlock,    ///< Landlock rules, and a seccomp filter.
  user,        ///< A user id of its own, and a seccomp filter. Only root can do this.
  none,        ///< Only the limits on time, memory, processes, file size and output.
};

/// The name that `--sandbox` takes for @p kind.
std::string to_string(SandboxKind kind);

/// The kind called @p name, or nothing for `auto`. Throws UserError that lists the names.
std::optional<SandboxKind> sandbox_kind_from_string(std::string_view name);

/// What a class run wants from a sandbox.
struct SandboxRequest {
  std::optional<SandboxKind> kind;  ///< Use this or fail. If unset, the strongest that works.
  bool allow_uncontained = false;   ///< Go on with SandboxKind::none if nothing else works.

  /// Files and folders that no step may read: submissions, output, cache, hidden checks, the
  /// assignment file, and course_secrets(). Those that do not exist yet are left out.
  std::vector<fs::path> secrets;
  /// More folders that an unusual compiler or driver has to read.
  std::vector<fs::path> readable;
};

/// The folders of the course in @p root that hold answers, or what they can be recovered from.
std::vector<fs::path> course_secrets(const fs::path& root);

/// A way of containment that was tried on this machine, and held.
class Sandbox {
 public:
  /// Tries each kind in turn, by compiling, linking and running in it a small program that looks
  /// for the secrets, the network and the grader. Throws UserError, with the cause for each kind
  /// and what would mend it, if none will do.
  static Sandbox choose(const Toolchain& toolchain, const SandboxRequest& request);

  /// Sets the hooks of @p options, and adds to its cache salt. The hooks are self-contained, so
  /// they may outlive this object.
  void apply_to(JudgeOptions& options) const;

  /// Which kind it is.
  [[nodiscard]] SandboxKind kind() const { return kind_; }
  /// One short phrase for each protection that is active, for the audit record.
  [[nodiscard]] std::vector<std::string> protections() const;

 private:
  Sandbox() = default;

  SandboxKind kind_ = SandboxKind::none;
  Containment contain_;
  ObjectInspection inspect_;
};

}  // namespace dojo::grading
