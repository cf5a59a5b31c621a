#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include <cstdlib>
#include <cstring>
#include <ctime>
#include <mutex>

#include "runner/support/error.hpp"
#include "runner/support/files.hpp"

namespace dojo {
namespace {

/// Long enough that nobody gives a folder of their own such a name.
constexpr std::string_view scratch_prefix = "dojo-scratch-folder.";

/// A lock alone proves too little: a new folder has none yet, and another node's may not show here.
constexpr std::time_t abandoned_after_seconds = std::time_t{24} * 60 * 60;

/// Locks @p folder until the descriptor closes or its holder dies. Not open if that failed.
Descriptor lock_folder(const fs::path& folder) {
  Descriptor lock(::open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_NOFOLLOW | O_CLOEXEC));
  if (::flock(lock.get(), LOCK_EX | LOCK_NB) != 0) lock.close();
  return lock;
}

/// The student's program may have taken its own folders' permissions away.
void make_removable(const fs::path& folder) {
  std::error_code ignored;
  fs::permissions(folder, fs::perms::owner_all, fs::perm_options::add, ignored);
  for (const auto& entry : fs::directory_iterator(folder, ignored)) {
    if (!entry.is_symlink(ignored) && entry.is_directory(ignored)) make_removable(entry.path());
  }
}

void remove_folder(const fs::path& folder) {
  std::error_code error;
  fs::remove_all(folder, error);
  if (!error) return;
  make_removable(folder);
  fs::remove_all(folder, error);
}

void remove_abandoned_folders(const fs::path& parent) {
  std::error_code error;
  for (fs::directory_iterator entry(parent, error), end; entry != end; entry.increment(error)) {
    const fs::path& folder = entry->path();
    struct stat status{};
    if (!folder.filename().string().starts_with(scratch_prefix) ||
        ::lstat(folder.c_str(), &status) != 0 || status.st_uid != ::geteuid() ||
        std::time(nullptr) - status.st_mtime < abandoned_after_seconds) {
      continue;
    }
    if (const Descriptor lock = lock_folder(folder); lock.is_open()) remove_folder(folder);
  }
}

}  // namespace

ScratchFolder::ScratchFolder() {
  std::error_code error;
  fs::path parent = fs::temp_directory_path(error);
  if (error) parent = "/tmp";
  static std::once_flag tidied;
  std::call_once(tidied, remove_abandoned_folders, parent);

  std::string pattern = (fs::weakly_canonical(fs::absolute(parent)) / scratch_prefix).string();
  pattern += "XXXXXX";
  if (::mkdtemp(pattern.data()) == nullptr) {
    throw UserError("cannot make a folder in " + parent.string() + ": " + std::strerror(errno) +
                    ". Set TMPDIR to a folder that you may write.");
  }
  path_ = pattern;
  in_use_ = lock_folder(path_);
}

ScratchFolder::~ScratchFolder() { remove_folder(path_); }

}  // namespace dojo
