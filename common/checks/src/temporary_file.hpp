/// @file
/// A nameless file that stands in for a standard stream.
#pragma once
#include <sys/mman.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <string>
#include <system_error>

namespace dojo::check {

/// Unlike a pipe it never fills up, so nobody has to read while the answer writes.
class TemporaryFile {
 public:
  TemporaryFile() {
    if (file_ == nullptr) throw std::system_error(errno, std::generic_category(), "temporary file");
  }
  TemporaryFile(const TemporaryFile&) = delete;
  TemporaryFile& operator=(const TemporaryFile&) = delete;
  ~TemporaryFile() { std::fclose(file_); }

  /// For `dup2` and `write`.
  [[nodiscard]] int descriptor() const { return fileno(file_); }

  /// Everything written so far.
  [[nodiscard]] std::string text() const {
    std::string text;
    std::array<char, 4096> block{};
    while (true) {
      const ssize_t count =
          pread(descriptor(), block.data(), block.size(), static_cast<off_t>(text.size()));
      if (count <= 0) return text;
      text.append(block.data(), static_cast<std::size_t>(count));
    }
  }

 private:
#ifdef __linux__
  std::FILE* file_ = fdopen(memfd_create("dojo", 0), "w+");  // A sandbox may have no /tmp.
#else
  std::FILE* file_ = std::tmpfile();
#endif
};

}  // namespace dojo::check
