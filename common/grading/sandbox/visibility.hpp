/// @file
/// Which files a contained step may see.
#pragma once

#include <map>
#include <vector>

#include "runner/compile/toolchain.hpp"
#include "runner/judge/options.hpp"

namespace dojo::grading {

/// Paths that are shown or hidden, with all below them. The nearest rule above a file decides, and
/// a file under no rule is hidden.
class Visibility {
 public:
  /// What the system and @p toolchain need, and @p readable, without @p secrets and the home
  /// folder.
  static Visibility of_toolchain(const Toolchain& toolchain, const std::vector<fs::path>& readable,
                                 const std::vector<fs::path>& secrets);

  /// These rules, and the folders of one step.
  [[nodiscard]] Visibility with(const Access& access) const;

  /// Shows @p path, if it exists and is not itself hidden.
  void show(const fs::path& path);
  /// Hides @p path, if it exists.
  void hide(const fs::path& path);

  /// Whether @p path, which holds no symbolic link, can be read.
  [[nodiscard]] bool shows(const fs::path& path) const;

  /// The rules that differ from the one above them, outermost first; true means shown.
  [[nodiscard]] std::map<fs::path, bool> boundaries() const;

  /// The shown files as whole trees, for a mechanism that can only allow.
  [[nodiscard]] std::vector<fs::path> shown_trees() const;

  /// The symbolic links, with their targets, that lie in hidden places and lead to shown ones.
  [[nodiscard]] std::map<fs::path, fs::path> links() const;

 private:
  void remember_links(const fs::path& path, int depth);
  void collect_trees(const fs::path& shown, std::vector<fs::path>& trees) const;

  std::map<fs::path, bool> rules_;
  std::map<fs::path, fs::path> links_;
};

/// The files under `/dev` that @p access may open. A compiler gets none that never ends.
std::vector<fs::path> device_files(const Access& access);

}  // namespace dojo::grading
