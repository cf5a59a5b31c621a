/// @file
/// Ownership of file descriptors.
#pragma once

#include <unistd.h>

#include <cerrno>
#include <string_view>
#include <utility>

namespace dojo {

/// A file descriptor that closes itself.
class Descriptor {
 public:
  /// Takes over @p number; a negative one stands for none.
  explicit Descriptor(int number = -1) : number_(number) {}
  /// Takes over from @p other.
  Descriptor(Descriptor&& other) noexcept : number_(std::exchange(other.number_, -1)) {}
  /// Exchanges descriptors with @p other, which closes the old one.
  Descriptor& operator=(Descriptor&& other) noexcept {
    std::swap(number_, other.number_);
    return *this;
  }
  ~Descriptor() { close(); }

  /// The number, or -1.
  [[nodiscard]] int get() const { return number_; }
  /// Whether there is a descriptor.
  [[nodiscard]] bool is_open() const { return number_ >= 0; }
  /// Closes it now.
  void close() {
    if (is_open()) ::close(std::exchange(number_, -1));
  }

 private:
  int number_;
};

/// Writes all of @p bytes to @p descriptor. On failure returns false, with `errno` set.
inline bool write_all(int descriptor, std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = ::write(descriptor, bytes.data(), bytes.size());
    if (count < 0 && errno != EINTR) return false;
    if (count > 0) bytes.remove_prefix(static_cast<std::size_t>(count));
  }
  return true;
}

}  // namespace dojo
