#include "channel.hpp"

#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <string>

namespace dojo::check::channel {
namespace {

// Constant-initialised, because they are filled before any other constructor has run.
constinit std::array<char, 256> greeting{};
constinit int report_descriptor = -1;

/// Takes the token before the answer's own static objects could.
[[maybe_unused]] __attribute__((constructor(101))) void receive_greeting() {
  const char* descriptors = std::getenv("DOJO_CHANNEL");
  int input = -1;
  if (descriptors == nullptr || std::sscanf(descriptors, "%d,%d", &input, &report_descriptor) != 2)
    return;
  for (std::size_t size = 0; size + 1 < greeting.size();) {
    const ssize_t count = read(input, &greeting[size], greeting.size() - 1 - size);
    if (count < 0 && errno == EINTR) continue;
    if (count <= 0) break;
    size += static_cast<std::size_t>(count);
  }
  close(input);
  unsetenv("DOJO_CHANNEL");
}

std::string_view token() {
  const std::string_view text = greeting.data();
  return text.substr(0, text.find('\n'));
}

void append_escaped(std::string& line, std::string_view field) {
  for (const char letter : field) {
    if (letter == '\\') {
      line += "\\\\";
    } else if (letter == '\t') {
      line += "\\t";
    } else if (letter == '\n') {
      line += "\\n";
    } else {
      line += letter;
    }
  }
}

}  // namespace

bool is_open() { return report_descriptor >= 0; }

std::uint64_t seed() {
  const char* text = is_open() ? &greeting[token().size()] : std::getenv("DOJO_SEED");
  return text == nullptr ? 1 : std::strtoull(text, nullptr, 10);
}

void send(std::initializer_list<std::string_view> fields) {
  std::string line(token());
  for (const std::string_view field : fields) {
    line += '\t';
    append_escaped(line, field);
  }
  line += '\n';
  for (std::string_view rest = line; !rest.empty();) {
    const ssize_t count = write(report_descriptor, rest.data(), rest.size());
    if (count < 0 && errno != EINTR) return;
    if (count > 0) rest.remove_prefix(static_cast<std::size_t>(count));
  }
}

}  // namespace dojo::check::channel
