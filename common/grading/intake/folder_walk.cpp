#include <fcntl.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>

#include "grading/assignment/input_limits.hpp"
#include "grading/intake/entries.hpp"
#include "grading/support/wording.hpp"
#include "runner/support/cancellation.hpp"
#include "runner/support/text.hpp"

namespace dojo::grading {
namespace {

// Opens its file on the first read, since most files are never read.
class LazyFile {
 public:
  explicit LazyFile(fs::path path) : path_(std::move(path)) {}
  ~LazyFile() {
    if (descriptor_ >= 0) ::close(descriptor_);
  }
  LazyFile(const LazyFile&) = delete;
  LazyFile& operator=(const LazyFile&) = delete;

  std::string_view next_bytes() {
    if (descriptor_ < 0) {
      descriptor_ = ::open(path_.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
      buffer_.resize(std::size_t{1} << 14);
    }
    const auto count = descriptor_ < 0 ? -1 : ::read(descriptor_, buffer_.data(), buffer_.size());
    if (count < 0) throw UnreadableInput(std::generic_category().message(errno));
    return {buffer_.data(), static_cast<std::size_t>(count)};
  }

 private:
  fs::path path_;
  int descriptor_ = -1;
  std::string buffer_;
};

std::vector<fs::path> sorted_children(const fs::path& folder, std::error_code& problem) {
  std::vector<fs::path> children;
  for (fs::directory_iterator it(folder, problem), end; !problem && it != end;
       it.increment(problem)) {
    children.push_back(it->path());
  }
  std::sort(children.begin(), children.end(),
            [](const fs::path& a, const fs::path& b) { return a.native() < b.native(); });
  return children;
}

EntryKind kind_on_disk(const fs::path& path) {
  std::error_code problem;
  const fs::file_status status = fs::symlink_status(path, problem);
  if (path.native().size() > max_path_bytes) return EntryKind::escaping;
  if (problem) return EntryKind::unreadable;
  if (fs::is_symlink(status)) return EntryKind::link;
  if (fs::is_directory(status)) return EntryKind::folder;
  return fs::is_regular_file(status) ? EntryKind::file : EntryKind::special;
}

void walk_children(const std::vector<fs::path>& children, const std::vector<std::string>& parent,
                   const fs::path& skipped, const EntryVisitor& visit) {
  for (const fs::path& child : children) {
    throw_if_cancelled();
    if (child.native() == skipped.native()) continue;
    LazyFile file(child);
    Entry entry{parent, kind_on_disk(child), 0, 0, child, [&file] { return file.next_bytes(); }};
    entry.path.push_back(readable_name(child.filename().native()));
    std::error_code problem;
    std::vector<fs::path> inside;
    if (entry.kind == EntryKind::file) entry.size = fs::file_size(child, problem);
    if (entry.kind == EntryKind::folder && entry.path.back() != ".git") {
      inside = sorted_children(child, problem);
    }
    if (problem) entry.kind = EntryKind::unreadable;
    visit(entry);
    walk_children(inside, entry.path, skipped, visit);
  }
}

}  // namespace

std::string Entry::read(std::uint64_t max_bytes) const {
  std::string bytes;
  while (bytes.size() <= max_bytes) {
    const std::string_view more = next_bytes();
    if (more.empty()) break;
    bytes += more;
  }
  return bytes;
}

std::string readable_name(std::string_view bytes) {
  if (valid_utf8(bytes) == bytes) return one_line(bytes);
  // Spelled out, since two students' names may differ in just these bytes.
  std::string name;
  for (const unsigned char byte : bytes) {
    constexpr std::string_view digits = "0123456789ABCDEF";
    name += byte < 0x80 ? std::string(1, static_cast<char>(byte))
                        : std::string{'%', digits[byte / 16], digits[byte % 16]};
  }
  return one_line(name);
}

void walk_folder(const fs::path& folder, const fs::path& skipped, const EntryVisitor& visit) {
  std::error_code problem;
  const auto children = sorted_children(fs::canonical(folder), problem);
  if (problem) throw UnreadableInput(problem.message());
  walk_children(children, {}, skipped.empty() ? skipped : fs::weakly_canonical(skipped), visit);
}

}  // namespace dojo::grading
