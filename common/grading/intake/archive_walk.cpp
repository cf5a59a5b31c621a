#include <archive.h>
#include <archive_entry.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <limits>
#include <memory>

#include "grading/assignment/input_limits.hpp"
#include "grading/intake/entries.hpp"
#include "grading/support/wording.hpp"
#include "runner/support/cancellation.hpp"
#include "runner/support/text.hpp"
#include "runner/support/utf8_locale.hpp"

namespace dojo::grading {
namespace {

constexpr std::size_t block_bytes = std::size_t{1} << 16;
constexpr std::uint64_t index_bytes_per_entry = 200;

// libarchive loads a zip's whole index before it gives the first entry, so counting entries would
// come too late. This source stops it while it is still reading.
class ArchiveSource {
 public:
  ArchiveSource(const fs::path& file, std::uint64_t allowance)
      : stream_(std::fopen(file.c_str(), "rbe")), allowance_(allowance) {
    if (stream_ == nullptr) throw UnreadableInput(std::generic_category().message(errno));
  }
  ~ArchiveSource() { static_cast<void>(std::fclose(stream_)); }
  ArchiveSource(const ArchiveSource&) = delete;
  ArchiveSource& operator=(const ArchiveSource&) = delete;

  int open(archive* reader) {
    archive_read_set_callback_data(reader, this);
    archive_read_set_read_callback(reader, [](archive*, void* self, const void** bytes) {
      return static_cast<ArchiveSource*>(self)->read(bytes);
    });
    archive_read_set_seek_callback(reader, [](archive*, void* self, la_int64_t offset, int whence) {
      std::FILE* stream = static_cast<ArchiveSource*>(self)->stream_;
      return la_int64_t{fseeko(stream, offset, whence) == 0 ? ftello(stream) : ARCHIVE_FATAL};
    });
    return archive_read_open1(reader);
  }

  void lift_allowance() { allowance_ = std::numeric_limits<std::uint64_t>::max(); }
  [[nodiscard]] bool overdrawn() const { return taken_ > allowance_; }

 private:
  la_ssize_t read(const void** bytes) {
    const std::size_t count = std::fread(block_.data(), 1, block_.size(), stream_);
    taken_ += count;
    *bytes = block_.data();
    return overdrawn() || std::ferror(stream_) != 0 ? -1 : static_cast<la_ssize_t>(count);
  }

  std::FILE* stream_;
  std::uint64_t allowance_;
  std::uint64_t taken_ = 0;
  std::string block_ = std::string(block_bytes, '\0');
};

using ArchiveReader = std::unique_ptr<archive, int (*)(archive*)>;

ArchiveReader new_archive_reader() {
  ArchiveReader reader(archive_read_new(), archive_read_free);
  // Reading a zip as a stream would take a link for a file, and half a download for a whole one.
  for (const auto support : {archive_read_support_format_zip_seekable,
                             archive_read_support_format_tar, archive_read_support_format_7zip,
                             archive_read_support_format_rar, archive_read_support_format_rar5,
                             archive_read_support_filter_gzip, archive_read_support_filter_bzip2,
                             archive_read_support_filter_xz, archive_read_support_filter_zstd}) {
    support(reader.get());
  }
  return reader;
}

[[noreturn]] void fail_to_read(archive* reader) {
  const char* cause = archive_error_string(reader);
  throw UnreadableInput(cause != nullptr ? one_line(trim(cause)) : "it is damaged");
}

std::vector<std::string> split_entry_path(const std::string& raw) {
  std::vector<std::string> names(1);
  for (const char c : raw) {
    if (c == '/' || c == '\\') {
      names.emplace_back();
    } else {
      names.back() += c;
    }
  }
  std::erase_if(names, [](const std::string& name) { return name.empty() || name == "."; });
  for (std::string& name : names) name = readable_name(name);
  return names;
}

Entry describe_entry(archive_entry* header) {
  const char* stored = archive_entry_pathname(header);
  const std::string raw = stored != nullptr ? stored : "(a name that cannot be read)";
  Entry entry;
  entry.path = split_entry_path(raw.substr(0, max_path_bytes));
  entry.size = static_cast<std::uint64_t>(std::max<la_int64_t>(archive_entry_size(header), 0));
  const auto type = archive_entry_filetype(header);
  if (raw.size() > max_path_bytes || std::count(entry.path.begin(), entry.path.end(), "..") > 0) {
    entry.kind = EntryKind::escaping;
  } else if (type == AE_IFLNK || archive_entry_hardlink(header) != nullptr) {
    entry.kind = EntryKind::link;
  } else if (type == AE_IFDIR) {
    entry.kind = EntryKind::folder;
  } else if (type != AE_IFREG) {
    entry.kind = EntryKind::special;
  }
  // The archive's own root, as `tar -C folder .` stores it. It still counts as an entry.
  if (entry.path.empty()) entry.path = {"."};
  return entry;
}

}  // namespace

void walk_archive(const fs::path& file, std::uint64_t max_entries, const EntryVisitor& visit) {
  const Utf8Locale locale;
  ArchiveSource source(file, (4 * mebibyte) + (max_entries * index_bytes_per_entry));
  const ArchiveReader reader = new_archive_reader();
  std::string block(block_bytes, '\0');
  int status = source.open(reader.get());
  while (status >= ARCHIVE_WARN) {
    throw_if_cancelled();
    archive_entry* header = nullptr;
    status = archive_read_next_header(reader.get(), &header);
    if (status == ARCHIVE_EOF) return;
    if (status != ARCHIVE_OK && status != ARCHIVE_WARN) break;
    source.lift_allowance();
    Entry entry = describe_entry(header);
    if (archive_format(reader.get()) != ARCHIVE_FORMAT_ZIP) {
      entry.offset = static_cast<std::uint64_t>(archive_filter_bytes(reader.get(), 0));
    }
    entry.next_bytes = [&] {
      const la_ssize_t count = archive_read_data(reader.get(), block.data(), block.size());
      if (count < 0) fail_to_read(reader.get());
      return std::string_view(block.data(), static_cast<std::size_t>(count));
    };
    visit(entry);
  }
  if (source.overdrawn()) {
    throw OversizedInput("its index is too large for the limit of " + std::to_string(max_entries) +
                         " entries (archive_entries)");
  }
  fail_to_read(reader.get());
}

}  // namespace dojo::grading
