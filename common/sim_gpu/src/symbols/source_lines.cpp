#include "symbols/source_lines.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <vector>

#include "core/text.hpp"
#include "symbols/program_image.hpp"

namespace dojo::sim::detail {
namespace {

constexpr std::size_t max_source_bytes = 1U << 22U;
constexpr std::size_t max_quoted_bytes = 160;

/// Reads and closes @p file, and returns its lines.
std::vector<std::string> read_lines(int file) {
  std::vector<std::string> lines(1);
  std::array<char, 4096> buffer{};
  for (std::size_t total = 0; total < max_source_bytes;) {
    const ssize_t count = read(file, buffer.data(), buffer.size());
    if (count < 0 && errno == EINTR) continue;
    if (count <= 0) break;
    total += count;
    for (const char c : std::string_view(buffer.data(), count)) {
      if (c == '\n') {
        lines.emplace_back();
      } else {
        lines.back() += c;
      }
    }
  }
  close(file);
  return lines;
}

/// Returns what binutils' addr2line prints: `file:line` per address and per inlined call.
std::vector<std::string> run_addr2line(std::vector<std::string> arguments) {
  std::vector<char*> argv;
  argv.reserve(arguments.size() + 1);
  for (std::string& argument : arguments) argv.push_back(argument.data());
  argv.push_back(nullptr);

  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) return {};
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDERR_FILENO);
  std::array<char*, 1> no_environment{};  // Its loader must not find the program's libraries.
  pid_t child = 0;
  const bool has_started =
      posix_spawn(&child, DOJO_SIM_ADDR2LINE, &actions, nullptr, argv.data(),
                  no_environment.data()) == 0 ||
      posix_spawnp(&child, argv[0], &actions, nullptr, argv.data(), no_environment.data()) == 0;
  posix_spawn_file_actions_destroy(&actions);
  close(ends[1]);
  auto lines = read_lines(ends[0]);
  if (has_started) waitpid(child, nullptr, 0);
  return lines;
}

std::string hexadecimal(std::size_t number) {
  std::array<char, 24> digits{};
  std::snprintf(digits.data(), digits.size(), "%zx", number);
  return digits.data();
}

bool is_library_file(std::string_view path) {
  return starts_with_any(path, {"??", "/usr/include/", "/usr/lib/"}) ||
         contains_any(path, {"/Kokkos_", "/KokkosExp_", "/desul/", "_bits/", "/mdspan/",
                             "/include/c++/", "/include/dojo/sim", "/gtest/", "/gmock/"});
}

std::string quote_line(const std::string& path, int line) {
  const int file = open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  if (file < 0) return {};
  const auto lines = read_lines(file);
  if (static_cast<std::size_t>(line) > lines.size()) return {};
  const std::string& code = lines[line - 1];
  if (code.find('\0') != std::string::npos) return {};  // UTF-16.
  const std::size_t first = code.find_first_not_of(" \t\r");
  if (first == std::string::npos) return {};
  std::size_t length = code.find_last_not_of(" \t\r") + 1 - first;
  if (length <= max_quoted_bytes) return code.substr(first, length);
  length = max_quoted_bytes;
  while (length > 0 && (code[first + length] & 0xC0) == 0x80) --length;  // Keeps UTF-8 whole.
  return code.substr(first, length) + "...";
}

/// The compiler puts its working folder in front of a relative name, such as one from `#line`.
SourceLine locate(const std::string& path, int line) {
  const char* setting = std::getenv("DOJO_COURSE");
  const std::string course = text({setting != nullptr ? setting : "", "/"});
  if (course.size() > 1 && path.starts_with(course) && access(path.c_str(), F_OK) == 0) {
    return {path.substr(course.size()), line, quote_line(path, line)};
  }
  if (access(path.c_str(), F_OK) != 0) {
    for (std::size_t slash = path.find('/'); course.size() > 1 && slash != std::string::npos;
         slash = path.find('/', slash + 1)) {
      const std::string tail = path.substr(slash + 1);
      if (access((course + tail).c_str(), F_OK) == 0) {
        return {tail, line, quote_line(course + tail, line)};
      }
    }
  }
  return {path, line, quote_line(path, line)};
}

}  // namespace

SourceLine user_line(SiteId site) {
  std::vector<std::string> arguments;
  for (const Address frame : frames_of(site)) {
    const auto place = file_address(frame - 1);
    if (!place || !has_symbols(frame - 1)) continue;
    // The user's frames all lie in one file: the first that has a function of theirs.
    if (arguments.empty()) {
      const std::string name = qualified_name(symbol_at(frame - 1).name);
      if (is_library_name(name) && !name.empty()) continue;
      arguments = {"addr2line", "-i", "-e", place->path};
    }
    if (place->path != arguments[3]) continue;
    arguments.push_back(hexadecimal(place->offset));
  }
  if (arguments.empty()) return {};

  for (const std::string& answer : run_addr2line(std::move(arguments))) {
    const std::size_t colon = answer.rfind(':');
    if (colon == std::string::npos || !answer.starts_with('/')) continue;
    const auto line = static_cast<int>(std::strtol(&answer[colon + 1], nullptr, 10));
    const std::string path = answer.substr(0, colon);
    if (line > 0 && !is_library_file(path)) return locate(path, line);
  }
  return {};
}

std::string to_string(const SourceLine& source) {
  return text({source.file, ":", source.line, source.code.empty() ? "" : "   ", source.code});
}

}  // namespace dojo::sim::detail
