/// @file
/// Mutual exclusion between threads and processes.
#pragma once
#include <functional>

#include "runner/support/descriptor.hpp"
#include "runner/support/files.hpp"

namespace dojo {

/// A lock that is named by a file, and that is given up even if its holder is killed. On a file
/// system without locks, or without room for the file, it excludes nobody.
class FileLock {
 public:
  /// Waits until nobody else holds @p file. Meanwhile it keeps calling @p while_held, which may
  /// throw to give up. Throws Cancelled after a signal.
  explicit FileLock(fs::path file, const std::function<void()>& while_held = {});
  ~FileLock();
  FileLock(const FileLock&) = delete;
  FileLock& operator=(const FileLock&) = delete;

 private:
  fs::path file_;
  Descriptor descriptor_;
};

}  // namespace dojo
