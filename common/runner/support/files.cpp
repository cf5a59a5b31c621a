#include "runner/support/files.hpp"

#include <fcntl.h>
#include <sys/stat.h>

#include <array>
#include <atomic>
#include <cstring>

#include "runner/support/error.hpp"
#include "runner/support/text.hpp"

namespace dojo {
namespace {

/// Returns why @p path cannot be read, or an empty string.
std::string read_into(const fs::path& path, std::string& bytes) {
  // Without O_NONBLOCK, opening a named pipe would wait for ever.
  const Descriptor file(::open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK));
  struct stat status{};
  if (!file.is_open() || ::fstat(file.get(), &status) != 0) return std::strerror(errno);
  if (S_ISDIR(status.st_mode)) return "it is a folder";
  if (!S_ISREG(status.st_mode)) return "it is not a regular file";
  bytes.reserve(static_cast<std::size_t>(status.st_size));
  std::array<char, 65536> buffer;  // Clearing it would take longer than reading most files.
  while (true) {
    const ssize_t count = ::read(file.get(), buffer.data(), buffer.size());
    if (count == 0) return {};
    if (count < 0 && errno != EINTR) return std::strerror(errno);
    if (count > 0) bytes.append(buffer.data(), static_cast<std::size_t>(count));
  }
}

[[noreturn]] void throw_write_error(const fs::path& path, int error) {
  throw UserError("cannot write " + path.string() + ": " + std::strerror(error));
}

Descriptor create_file(const fs::path& path, int flags) {
  std::error_code error;
  if (path.has_parent_path()) fs::create_directories(path.parent_path(), error);
  if (error) {
    errno = error.value();
    return Descriptor();
  }
  return Descriptor(::open(path.c_str(), O_WRONLY | O_CREAT | O_CLOEXEC | flags, 0666));
}

}  // namespace

std::string read_file(const fs::path& path) {
  std::string bytes;
  const std::string problem = read_into(path, bytes);
  if (!problem.empty()) throw UserError("cannot read " + path.string() + ": " + problem);
  return bytes;
}

DecodedText read_text(const fs::path& path) {
  DecodedText decoded = decode_text(read_file(path));
  const std::string problem = encoding_problem(decoded.text, BadBytes::refuse);
  if (!problem.empty()) throw UserError(path.string() + ":" + problem);
  return decoded;
}

std::optional<std::string> try_read_file(const fs::path& path) {
  std::string bytes;
  if (!read_into(path, bytes).empty()) return std::nullopt;
  return bytes;
}

std::string text_if_there(const fs::path& path) {
  return decode_text(try_read_file(path).value_or("")).text;
}

void write_file(const fs::path& path, std::string_view bytes) {
  const Descriptor file = create_file(path, O_TRUNC);
  if (!file.is_open() || !write_all(file.get(), bytes)) throw_write_error(path, errno);
}

void write_file_atomically(const fs::path& path, std::string_view bytes) {
  static std::atomic<unsigned> serial{0};
  fs::path temporary;
  Descriptor file;
  do {
    temporary = path.parent_path() /
                (".dojo-" + std::to_string(::getpid()) + "-" + std::to_string(serial++) + ".tmp");
    file = create_file(temporary, O_EXCL);
  } while (!file.is_open() && errno == EEXIST && ::access(temporary.c_str(), F_OK) == 0);
  if (!file.is_open()) throw_write_error(path, errno);

  struct stat old{};
  if (::stat(path.c_str(), &old) == 0) ::fchmod(file.get(), old.st_mode & 0777);
  if (!write_all(file.get(), bytes) || ::fsync(file.get()) != 0 ||
      ::rename(temporary.c_str(), path.c_str()) != 0) {
    const int error = errno;
    ::unlink(temporary.c_str());
    throw_write_error(path, error);
  }
}

std::string display_path(const fs::path& path, const fs::path& root) {
  const fs::path relative = path.lexically_normal().lexically_relative(root.lexically_normal());
  return relative.empty() || *relative.begin() == ".." ? path.string() : relative.string();
}

}  // namespace dojo
