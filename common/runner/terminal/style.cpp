#include "runner/terminal/style.hpp"

#include <sys/ioctl.h>
#include <unistd.h>

#include <algorithm>
#include <cwchar>

#include "runner/support/places.hpp"
#include "runner/support/text.hpp"
#include "runner/support/utf8_locale.hpp"

namespace dojo {
namespace {

/// A colour sequence or a character.
struct Glyph {
  std::size_t bytes;
  std::size_t columns;
};

Glyph first_glyph(std::string_view text) {
  if (text[0] == '\x1b') return {std::min(text.find('m'), text.size() - 1) + 1, 0};
  if (static_cast<unsigned char>(text[0]) < 0x80) return {1, 1};
  const Utf8Locale locale;
  std::mbstate_t state{};
  wchar_t character = 0;
  const std::size_t bytes = std::mbrtowc(&character, text.data(), text.size(), &state);
  if (bytes > text.size()) return {1, 1};  // Not UTF-8.
  const int columns = ::wcwidth(character);
  return {bytes, columns < 0 ? 1 : static_cast<std::size_t>(columns)};
}

}  // namespace

Style Style::of(int descriptor) {
  if (::isatty(descriptor) == 0) return {};
  winsize size{};
  ::ioctl(descriptor, TIOCGWINSZ, &size);
  return {environment_variable("NO_COLOR").empty() && environment_variable("TERM") != "dumb",
          size.ws_col > 0 ? std::size_t{size.ws_col} : 80};
}

std::string Style::paint(Look look, std::string_view text) const {
  if (!colour || text.empty()) return std::string(text);
  return "\x1b[" + std::to_string(static_cast<int>(look)) + "m" + std::string(text) + "\x1b[0m";
}

std::string Style::wrap(std::string_view text, std::string_view lead) const {
  const std::string indent(visible_width(lead), ' ');
  std::string wrapped;
  for (const std::string& line : split(text, '\n')) {
    std::string row(wrapped.empty() ? lead : indent);
    std::size_t used = indent.size();
    bool starts_line = true;
    for (const std::string& word : split(line, ' ')) {
      const std::size_t needed = visible_width(word) + (starts_line ? 0 : 1);
      if (width > 0 && used + needed > width && used > indent.size() && !word.empty()) {
        wrapped += row.substr(0, row.find_last_not_of(' ') + 1) + "\n";
        row = indent + word;
        used = visible_width(row);
      } else {
        row += starts_line ? word : " " + word;
        used += needed;
      }
      starts_line = false;
    }
    wrapped += row.substr(0, row.find_last_not_of(' ') + 1) + "\n";
  }
  return wrapped;
}

std::size_t visible_width(std::string_view text) {
  std::size_t columns = 0;
  while (!text.empty()) {
    const Glyph glyph = first_glyph(text);
    columns += glyph.columns;
    text.remove_prefix(glyph.bytes);
  }
  return columns;
}

std::string pad(std::string_view text, std::size_t width) {
  return std::string(text).append(width - std::min(width, visible_width(text)), ' ');
}

std::vector<std::string> screen_rows(std::string_view text, std::size_t width) {
  std::vector<std::string> rows;
  std::string look;  // Rows are drawn one by one, so each has to begin with the colour in force.
  for (const std::string& line : split_lines(replace_all(text, "\t", "    "))) {
    rows.push_back(look);
    std::size_t used = 0;
    for (std::string_view rest = line; !rest.empty();) {
      const Glyph glyph = first_glyph(rest);
      const std::string_view bytes = rest.substr(0, glyph.bytes);
      if (used > 0 && used + glyph.columns > width) {
        rows.push_back(look);
        used = 0;
      }
      if (bytes[0] == '\x1b') look = bytes == "\x1b[0m" ? "" : bytes;
      rows.back() += bytes;
      used += glyph.columns;
      rest.remove_prefix(glyph.bytes);
    }
  }
  return rows;
}

}  // namespace dojo
