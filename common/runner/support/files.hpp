/// @file
/// Reading and writing whole files, and folders that remove themselves.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <string_view>

#include "runner/support/descriptor.hpp"
#include "runner/support/text.hpp"

namespace dojo {

/// The standard file system library, for short.
namespace fs = std::filesystem;

/// The bytes of the regular file @p path. Throws UserError, naming the path and the cause.
std::string read_file(const fs::path& path);

/// The text in @p path. Throws UserError, with the line, if it is not in Unicode.
DecodedText read_text(const fs::path& path);

/// The bytes of @p path, or nothing if it is not a readable regular file.
std::optional<std::string> try_read_file(const fs::path& path);

/// The decoded text of @p path; empty if it cannot be read.
std::string text_if_there(const fs::path& path);

/// Replaces @p path so that a reader, or a crash, sees all the old bytes or all the new ones.
/// Makes missing parent folders and keeps an existing file's permissions. Throws UserError.
void write_file_atomically(const fs::path& path, std::string_view bytes);

/// Writes a file that nobody else is reading, without waiting for the disk. Makes missing parent
/// folders. Throws UserError.
void write_file(const fs::path& path, std::string_view bytes);

/// @p path relative to @p root if it lies inside, and otherwise unchanged.
std::string display_path(const fs::path& path, const fs::path& root);

/// A fresh private folder that is removed, with its contents, when this object goes.
class ScratchFolder {
 public:
  /// Makes the folder in the system's temporary folder. A program's first one also removes those
  /// that a killed program of the same user left there over a day ago.
  ScratchFolder();
  ~ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;

  /// The folder's absolute path.
  [[nodiscard]] const fs::path& path() const { return path_; }

 private:
  fs::path path_;
  Descriptor in_use_;
};

}  // namespace dojo
