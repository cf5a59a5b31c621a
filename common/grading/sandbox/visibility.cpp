#include "grading/sandbox/visibility.hpp"

#include <algorithm>
#include <iterator>

#include "grading/sandbox/toolchain_paths.hpp"
#include "runner/support/places.hpp"

namespace dojo::grading {
namespace {

bool lies_below(const fs::path& inner, const fs::path& outer) {
  const auto [rest, unmatched] =
      std::mismatch(inner.begin(), inner.end(), outer.begin(), outer.end());
  return unmatched == outer.end() && rest != inner.end();
}

/// Empty if there is no such file.
fs::path without_links(const fs::path& path) {
  std::error_code missing;
  return fs::canonical(path, missing);
}

}  // namespace

Visibility Visibility::of_toolchain(const Toolchain& toolchain,
                                    const std::vector<fs::path>& readable,
                                    const std::vector<fs::path>& secrets) {
  Visibility visibility;
  for (const fs::path& secret : secrets) visibility.hide(secret);
  std::error_code missing;
  visibility.hide(fs::temp_directory_path(missing));  // Other submissions are compiled there.
  if (const fs::path home = environment_variable("HOME"); !home.empty()) {
    for (const char* part : {".", ".local/share", ".local/state"}) visibility.hide(home / part);
  }
  // Copies of a course may lie in such places, and no compiler needs them.
  for (const char* folder : {"/usr/share", "/usr/src", "/usr/local/share", "/usr/local/src",
                             "/usr/local/etc", "/usr/local/var"}) {
    visibility.hide(folder);
  }

  for (const fs::path& path : toolchain_paths(toolchain)) {
    visibility.hide(path / "share/kokkos-dojo");
    visibility.show(path);
    if (visibility.shows(without_links(path))) continue;
    // A hidden folder can be a prefix too, as when Kokkos was installed into the home folder.
    for (const char* part : {"bin", "include", "lib", "lib64", "libexec"})
      visibility.show(path / part);
  }
  for (const fs::path& path : readable) visibility.show(path);
  return visibility;
}

Visibility Visibility::with(const Access& access) const {
  Visibility widened = *this;
  for (const fs::path& path : access.readable) widened.show(path);
  widened.show(access.writable);
  if (access.needs_device) {
    for (const char* path : {"/sys", "/etc/OpenCL", "/usr/share/libdrm"}) widened.show(path);
  }
  return widened;
}

void Visibility::show(const fs::path& path) {
  const fs::path real = without_links(path);
  if (!real.has_relative_path()) return;
  rules_.try_emplace(real, true);
  remember_links(fs::absolute(path), 0);
}

void Visibility::hide(const fs::path& path) {
  if (const fs::path real = without_links(path); real.has_relative_path()) rules_[real] = false;
}

void Visibility::remember_links(const fs::path& path, int depth) {
  constexpr int deepest = 40;  // As the kernel has it.
  fs::path folder;
  for (const fs::path& part : path) {
    const fs::path next = folder / part;
    std::error_code no_link;
    const fs::path target = fs::read_symlink(next, no_link);
    if (!no_link && depth < deepest && links_.emplace(next, target).second)
      remember_links(folder / target, depth + 1);
    folder = no_link && part != ".." && part != "." ? next : without_links(next);
  }
}

bool Visibility::shows(const fs::path& path) const {
  for (fs::path above = path; above.has_relative_path(); above = above.parent_path()) {
    if (const auto rule = rules_.find(above); rule != rules_.end()) return rule->second;
  }
  return false;
}

std::map<fs::path, bool> Visibility::boundaries() const {
  std::map<fs::path, bool> changes;
  for (const auto& [path, shown] : rules_) {
    if (shown != shows(path.parent_path())) changes.emplace(path, shown);
  }
  return changes;
}

std::vector<fs::path> Visibility::shown_trees() const {
  std::vector<fs::path> trees;
  for (const auto& [path, shown] : boundaries()) {
    if (shown) collect_trees(path, trees);
  }
  return trees;
}

void Visibility::collect_trees(const fs::path& shown, std::vector<fs::path>& trees) const {
  const bool holds_secret = std::ranges::any_of(
      rules_, [&](const auto& rule) { return !rule.second && lies_below(rule.first, shown); });
  if (!holds_secret) {
    trees.push_back(shown);
    return;
  }
  std::error_code unreadable;
  for (const fs::directory_entry& entry : fs::directory_iterator(shown, unreadable)) {
    // A link is judged by where it leads, which may be the secret.
    if (!entry.is_symlink() && shows(entry.path())) collect_trees(entry.path(), trees);
  }
}

std::map<fs::path, fs::path> Visibility::links() const {
  std::map<fs::path, fs::path> needed;
  std::ranges::copy_if(links_, std::inserter(needed, needed.end()),
                       [&](const auto& link) { return !shows(link.first); });
  return needed;
}

std::vector<fs::path> device_files(const Access& access) {
  std::vector<fs::path> files{"/dev/null"};
  if (access.step != Step::run) return files;
  files.insert(files.end(), {"/dev/zero", "/dev/urandom"});
  if (!access.needs_device) return files;
  std::error_code unreadable;
  for (const fs::directory_entry& entry : fs::directory_iterator("/dev", unreadable)) {
    const std::string name = entry.path().filename().string();
    if (name.starts_with("nvidia") || name == "kfd" || name == "dri" || name == "dxg")
      files.push_back(entry.path());
  }
  return files;
}

}  // namespace dojo::grading
