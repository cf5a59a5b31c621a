/// @file
/// A folder of files named by the hash of what made them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "runner/support/cancellation.hpp"
#include "runner/support/files.hpp"

namespace dojo {

/// A cache of bounded size that threads and processes may share. An entry that was damaged on disk
/// counts as absent.
class Cache {
 public:
  /// The right to make one entry. Others who want it wait, then find it made.
  class Claim {
   public:
    /// Waits until nobody else holds a claim on @p key. Throws Cancelled when asked to stop.
    Claim(const Cache& cache, const std::string& key, const Cancellation* cancellation);
    ~Claim();
    Claim(const Claim&) = delete;
    Claim& operator=(const Claim&) = delete;

   private:
    fs::path file_;
    int descriptor_ = -1;
  };

  /// A cache in @p folder that drops its least recently used entries beyond @p capacity bytes.
  explicit Cache(const fs::path& folder, std::uintmax_t capacity = std::uintmax_t{2} << 30);

  /// The bytes stored under @p key, if any.
  [[nodiscard]] std::optional<std::string> load(const std::string& key) const;

  /// Stores @p bytes under @p key. A cache that cannot be written only costs time, so this never
  /// fails.
  void store(const std::string& key, std::string_view bytes) const;

 private:
  void make_room() const;

  fs::path folder_;
  std::uintmax_t capacity_;
};

}  // namespace dojo
