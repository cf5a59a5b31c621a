#include "runner/support/file_lock.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>

#include "runner/support/cancellation.hpp"

namespace dojo {

FileLock::FileLock(fs::path file, const std::function<void()>& while_held)
    : file_(std::move(file)) {
  std::error_code ignored;
  fs::create_directories(file_.parent_path(), ignored);
  while (true) {
    Descriptor attempt(::open(file_.c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0666));
    if (!attempt.is_open()) return;
    if (::flock(attempt.get(), LOCK_EX | LOCK_NB) == 0) {
      // The last holder removes the file, so the one that is locked may no longer be the named one.
      struct stat held{};
      struct stat named{};
      if (::fstat(attempt.get(), &held) == 0 && ::stat(file_.c_str(), &named) == 0 &&
          held.st_ino == named.st_ino) {
        descriptor_ = std::move(attempt);
        return;
      }
    } else if (errno != EWOULDBLOCK && errno != EINTR) {
      return;
    } else if (while_held) {
      while_held();
    }
    throw_if_cancelled();
    ::usleep(10'000);
  }
}

FileLock::~FileLock() {
  if (descriptor_.is_open()) ::unlink(file_.c_str());
}

}  // namespace dojo
