/// @file
/// A folder of files named by the hash of what made them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "runner/support/cancellation.hpp"
#include "runner/support/file_lock.hpp"

namespace dojo {

/// A cache of bounded size that threads and processes may share. An entry that was damaged on disk
/// counts as absent.
class Cache {
 public:
  /// A cache in @p folder that drops its least recently used entries beyond @p capacity bytes.
  explicit Cache(const fs::path& folder, std::uintmax_t capacity = std::uintmax_t{2} << 30);

  /// The bytes stored under @p key, if any.
  [[nodiscard]] std::optional<std::string> load(const std::string& key) const;

  /// Stores @p bytes under @p key. A cache that cannot be written only costs time, so this never
  /// fails.
  void store(const std::string& key, std::string_view bytes) const;

  /// The right to make the entry @p key. Others who want it wait, and then find it made.
  [[nodiscard]] FileLock claim(const std::string& key, const Cancellation* cancellation) const;

 private:
  void make_room() const;

  fs::path folder_;
  std::uintmax_t capacity_;
};

}  // namespace dojo
