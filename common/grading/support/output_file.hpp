/// @file
/// A file that is written piece by piece, and appears whole or not at all.
#pragma once

#include <cstdio>
#include <string_view>

#include "runner/support/files.hpp"

namespace dojo::grading {

/// Writes beside its target, and replaces the target on commit(). Throws UserError.
class OutputFile {
 public:
  /// Starts the next version of @p path.
  explicit OutputFile(fs::path path);
  /// Discards what was not committed.
  ~OutputFile();
  OutputFile(const OutputFile&) = delete;
  OutputFile& operator=(const OutputFile&) = delete;

  /// Appends @p bytes.
  void write(std::string_view bytes);
  /// The stream, for a library that writes by itself.
  [[nodiscard]] std::FILE* stream() const { return stream_; }
  /// Where the file will be.
  [[nodiscard]] const fs::path& path() const { return path_; }
  /// Puts the file in place.
  void commit();

 private:
  [[noreturn]] void fail() const;

  fs::path path_;
  fs::path draft_;
  std::FILE* stream_ = nullptr;
};

}  // namespace dojo::grading
