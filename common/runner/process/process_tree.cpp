#include "runner/process/process_tree.hpp"

#include <dirent.h>
#include <unistd.h>

#include <array>
#include <cstdlib>
#include <map>

#include "runner/support/files.hpp"
#include "runner/support/text.hpp"

namespace dojo {
namespace {

/// The first numbers in `/proc/PID/stat`, indexed as in proc(5).
using StatFields = std::array<long long, 25>;

/// Nothing if the process is gone. This runs many times a second, so it makes no string for a
/// field.
std::optional<StatFields> stat_fields(pid_t pid) {
  std::string text = try_read_file("/proc/" + std::to_string(pid) + "/stat").value_or("");
  // The second field is the program's name, which may itself hold spaces and brackets, and the
  // third is a letter.
  const std::size_t name_end = text.rfind(") ");
  if (name_end == std::string::npos || name_end + 3 > text.size()) return std::nullopt;
  StatFields fields{};
  char* rest = &text[name_end + 3];
  for (std::size_t i = 4; i < fields.size(); ++i) fields[i] = std::strtoll(rest, &rest, 10);
  return fields;
}

std::vector<pid_t> listed_children(pid_t parent) {
  const std::string tasks = "/proc/" + std::to_string(parent) + "/task/";
  std::vector<pid_t> children;
  for (const int task : numbered_entries(tasks.c_str())) {
    const auto list = try_read_file(tasks + std::to_string(task) + "/children");
    for (const std::string& word : split(list.value_or(""), ' ')) {
      if (!word.empty()) children.push_back(std::atoi(word.c_str()));
    }
  }
  return children;
}

std::map<pid_t, std::vector<pid_t>> children_by_parent() {
  std::map<pid_t, std::vector<pid_t>> children;
  for (const int pid : numbered_entries("/proc")) {
    if (const auto fields = stat_fields(pid))
      children[static_cast<pid_t>((*fields)[4])].push_back(pid);
  }
  return children;
}

}  // namespace

std::vector<int> numbered_entries(const char* folder) {
  std::vector<int> numbers;
  DIR* listing = ::opendir(folder);
  if (listing == nullptr) return numbers;
  while (const dirent* entry = ::readdir(listing)) {
    if (entry->d_name[0] >= '0' && entry->d_name[0] <= '9') {
      numbers.push_back(std::atoi(entry->d_name));
    }
  }
  ::closedir(listing);
  return numbers;
}

ProcessTree descendants_of(pid_t root) {
  // Reading every process is slow on a busy login node, but not every kernel lists children.
  const bool listed = ::access("/proc/thread-self/children", R_OK) == 0;
  auto scanned = listed ? std::map<pid_t, std::vector<pid_t>>() : children_by_parent();
  const auto children_of = [&](pid_t pid) {
    return listed ? listed_children(pid) : std::move(scanned[pid]);
  };

  ProcessTree tree;
  tree.members = children_of(root);
  for (std::size_t i = 0; i < tree.members.size(); ++i) {
    const auto found = stat_fields(tree.members[i]);
    if (!found) continue;
    const StatFields& fields = *found;
    tree.cpu_seconds += static_cast<double>(fields[14] + fields[15] + fields[16] + fields[17]) /
                        static_cast<double>(::sysconf(_SC_CLK_TCK));
    tree.threads += static_cast<unsigned>(fields[20]);
    tree.memory_bytes += static_cast<std::uint64_t>(fields[24] * ::sysconf(_SC_PAGESIZE));
    for (const pid_t child : children_of(tree.members[i])) tree.members.push_back(child);
  }
  return tree;
}

}  // namespace dojo
