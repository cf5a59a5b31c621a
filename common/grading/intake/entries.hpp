/// @file
/// Going through a folder or an archive without unpacking it or following a link.
#pragma once

#include <cstdint>
#include <functional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "runner/support/files.hpp"

namespace dojo::grading {

/// A file or archive cannot be read: it is damaged, encrypted or forbidden.
class UnreadableInput : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// A submission is past one of the InputLimits.
class OversizedInput : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

/// What an entry is.
enum class EntryKind {
  file,        ///< A regular file.
  folder,      ///< A folder.
  link,        ///< A symbolic link, or a hard link in an archive.
  special,     ///< A device, pipe or socket.
  escaping,    ///< Its path holds `..`, or is too long.
  unreadable,  ///< A folder that cannot be listed.
};

/// One item of a folder or archive. It is valid only during the visit.
struct Entry {
  std::vector<std::string> path;     ///< At least one name; valid UTF-8 on one line.
  EntryKind kind = EntryKind::file;  ///< What it is.
  std::uint64_t size = 0;            ///< What it claims to hold.
  std::uint64_t offset = 0;          ///< How far into the unpacked archive it lies.
  fs::path on_disk;                  ///< Set if it is not inside an archive.
  /// Gives a file's next bytes, and none at its end. Throws UnreadableInput.
  std::function<std::string_view()> next_bytes;

  /// A file's bytes, stopping once there are more than @p max_bytes. Throws UnreadableInput.
  [[nodiscard]] std::string read(std::uint64_t max_bytes) const;
};

/// Receives each entry in turn.
using EntryVisitor = std::function<void(const Entry&)>;

/// Visits what lies in @p folder, in order of name, apart from @p skipped and the inside of `.git`.
/// Throws UnreadableInput if @p folder itself cannot be listed.
void walk_folder(const fs::path& folder, const fs::path& skipped, const EntryVisitor& visit);

/// Visits what lies in the zip, tar, 7z or rar archive @p file. Throws UnreadableInput, and
/// OversizedInput if its index is far too large for @p max_entries.
void walk_archive(const fs::path& file, std::uint64_t max_entries, const EntryVisitor& visit);

/// @p bytes, a name in any encoding, as valid UTF-8 on one line.
std::string readable_name(std::string_view bytes);

}  // namespace dojo::grading
