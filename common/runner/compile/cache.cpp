#include "runner/compile/cache.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <algorithm>
#include <functional>
#include <vector>

namespace dojo {
namespace {

/// An entry's first line: the format's version, and enough to notice a cut or damaged file.
std::string entry_header(std::string_view bytes) {
  return "dojo-cache 1 " + std::to_string(bytes.size()) + " " +
         std::to_string(std::hash<std::string_view>()(bytes)) + "\n";
}

}  // namespace

Cache::Cache(const fs::path& folder, std::uintmax_t capacity)
    : folder_(fs::absolute(folder)), capacity_(capacity) {}

std::optional<std::string> Cache::load(const std::string& key) const {
  const fs::path file = folder_ / "entries" / key;
  std::optional<std::string> bytes = try_read_file(file);
  if (!bytes) return std::nullopt;
  const std::size_t body = bytes->find('\n') + 1;
  if (!bytes->starts_with(entry_header(std::string_view(*bytes).substr(body)))) return std::nullopt;
  ::utimensat(AT_FDCWD, file.c_str(), nullptr, 0);  // Marks it as recently used.
  bytes->erase(0, body);
  return bytes;
}

void Cache::store(const std::string& key, std::string_view bytes) const {
  try {
    const FileLock writing(folder_ / "claims" / (key + ".write"));
    const fs::path temporary = folder_ / "entries" / (key + ".part");
    write_file(temporary, entry_header(bytes).append(bytes));
    fs::rename(temporary, folder_ / "entries" / key);
    // Listing a large cache takes a while, so a small entry leads to it only now and then.
    if (bytes.size() > capacity_ / 1024 || key.ends_with('0')) make_room();
  } catch (const std::runtime_error&) {
    return;  // The entry is made again when it is next needed.
  }
}

FileLock Cache::claim(const std::string& key, const Cancellation* cancellation) const {
  return FileLock(folder_ / "claims" / key, [&] { throw_if_cancelled(cancellation); });
}

void Cache::make_room() const {
  struct Entry {
    fs::file_time_type used;
    std::uintmax_t size;
    fs::path file;
  };
  std::vector<Entry> entries;
  std::uintmax_t total = 0;
  for (const auto& item : fs::directory_iterator(folder_ / "entries")) {
    std::error_code gone;
    const Entry entry{item.last_write_time(gone), item.file_size(gone), item.path()};
    if (gone) continue;
    total += entry.size;
    entries.push_back(entry);
  }
  if (total <= capacity_) return;
  std::ranges::sort(entries, {}, &Entry::used);
  for (const Entry& entry : entries) {
    if (total <= capacity_ / 4 * 3) break;
    std::error_code gone;
    fs::remove(entry.file, gone);
    total -= entry.size;
  }
}

}  // namespace dojo
