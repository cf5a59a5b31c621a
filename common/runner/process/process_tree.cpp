#include "runner/process/process_tree.hpp"

#include <dirent.h>
#include <unistd.h>

#include <cstdlib>
#include <map>

#include "runner/support/files.hpp"
#include "runner/support/text.hpp"

namespace dojo {
namespace {

/// The numbers in `/proc/PID/stat`, indexed as in proc(5). Empty if the process is gone.
std::vector<long long> stat_fields(pid_t pid) {
  const std::string text = try_read_file("/proc/" + std::to_string(pid) + "/stat").value_or("");
  // The second field is the program's name, which may itself hold spaces and brackets.
  const std::size_t name_end = text.rfind(") ");
  if (name_end == std::string::npos) return {};
  std::vector<long long> fields(3);
  for (const std::string& field : split(text.substr(name_end + 2), ' ')) {
    fields.push_back(std::strtoll(field.c_str(), nullptr, 10));
  }
  if (fields.size() < 25) fields.clear();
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
    const std::vector<long long> fields = stat_fields(pid);
    if (!fields.empty()) children[static_cast<pid_t>(fields[4])].push_back(pid);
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
    const std::vector<long long> fields = stat_fields(tree.members[i]);
    if (fields.empty()) continue;
    tree.cpu_seconds += static_cast<double>(fields[14] + fields[15] + fields[16] + fields[17]) /
                        static_cast<double>(::sysconf(_SC_CLK_TCK));
    tree.threads += static_cast<unsigned>(fields[20]);
    tree.memory_bytes += static_cast<std::uint64_t>(fields[24] * ::sysconf(_SC_PAGESIZE));
    for (const pid_t child : children_of(tree.members[i])) tree.members.push_back(child);
  }
  return tree;
}

}  // namespace dojo
