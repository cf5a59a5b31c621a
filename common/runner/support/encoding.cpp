#include <iconv.h>

#include <algorithm>
#include <array>
#include <cerrno>

#include "runner/support/error.hpp"
#include "runner/support/text.hpp"

namespace dojo {
namespace {

using namespace std::string_view_literals;

constexpr std::string_view replacement_character = "\xEF\xBF\xBD";

struct Encoding {
  std::string_view name;
  std::string_view bom;
  std::size_t unit;
};

// UTF-32LE's mark begins with UTF-16LE's, so it comes first.
constexpr std::array<Encoding, 5> unicode_encodings{{{"UTF-8", "\xEF\xBB\xBF", 1},
                                                     {"UTF-32LE", "\xFF\xFE\0\0"sv, 4},
                                                     {"UTF-32BE", "\0\0\xFE\xFF"sv, 4},
                                                     {"UTF-16LE", "\xFF\xFE", 2},
                                                     {"UTF-16BE", "\xFE\xFF", 2}}};

/// Converts @p bytes, writing @p substitute for each @p unit that has no counterpart.
std::string recode(std::string bytes, const std::string& from, const std::string& to,
                   std::size_t unit, std::string_view substitute) {
  iconv_t converter = iconv_open(to.c_str(), from.c_str());
  if (converter == reinterpret_cast<iconv_t>(-1)) {  // NOLINT(performance-no-int-to-ptr)
    throw UserError("this system cannot convert text from " + from + " to " + to);
  }
  std::string result;
  char* in = bytes.data();
  std::size_t in_left = bytes.size();
  while (in_left > 0) {
    std::array<char, 4096> buffer{};
    char* out = buffer.data();
    std::size_t out_left = buffer.size();
    const bool stuck =
        iconv(converter, &in, &in_left, &out, &out_left) == std::size_t(-1) && errno != E2BIG;
    result.append(buffer.data(), out);
    if (!stuck) continue;
    result += substitute;
    const std::size_t skipped = std::min(in_left, unit);
    in += skipped;
    in_left -= skipped;
  }
  iconv_close(converter);
  return result;
}

/// By way of UTF-32, because from UTF-8 to itself iconv lets numbers beyond Unicode through.
std::string as_utf8(std::string_view bytes, const Encoding& encoding) {
  return recode(recode(std::string(bytes), std::string(encoding.name), "UTF-32LE", encoding.unit,
                       "\xFD\xFF\0\0"sv),
                "UTF-32LE", "UTF-8", 4, "");
}

}  // namespace

DecodedText decode_text(std::string_view bytes) {
  const auto marked = std::ranges::find_if(
      unicode_encodings, [&](const Encoding& known) { return bytes.starts_with(known.bom); });
  const bool has_mark = marked != unicode_encodings.end();
  const Encoding& encoding = has_mark ? *marked : unicode_encodings[0];
  if (has_mark) bytes.remove_prefix(encoding.bom.size());

  DecodedText decoded;
  decoded.encoding = encoding.name;
  decoded.had_bom = has_mark;
  decoded.text = as_utf8(bytes, encoding);
  decoded.had_crlf = contains(decoded.text, "\r");
  if (decoded.had_crlf) {
    decoded.text = replace_all(replace_all(decoded.text, "\r\n", "\n"), "\r", "\n");
  }
  return decoded;
}

std::string encoding_problem(std::string_view text, BadBytes bad_bytes) {
  std::size_t at = text.find('\0');
  if (bad_bytes == BadBytes::refuse) at = std::min(at, text.find(replacement_character));
  if (at == std::string_view::npos) return {};
  const auto line = 1 + std::ranges::count(text.substr(0, at), '\n');
  return std::to_string(line) +
         ": this line is not text in UTF-8. Save the file with the encoding UTF-8.";
}

std::string encode_text(std::string_view text, const DecodedText& like) {
  std::string bytes = valid_utf8(text);
  if (like.had_crlf) bytes = replace_all(replace_all(bytes, "\r\n", "\n"), "\n", "\r\n");
  if (like.had_bom) bytes.insert(0, unicode_encodings[0].bom);
  if (like.encoding.empty() || like.encoding == "UTF-8") return bytes;
  return recode(bytes, "UTF-8", like.encoding, 1, "");
}

std::string valid_utf8(std::string_view bytes) { return as_utf8(bytes, unicode_encodings[0]); }

std::string printable(std::string_view bytes) {
  const std::string text = valid_utf8(bytes);
  std::string safe;
  for (std::size_t i = 0; i < text.size(); ++i) {
    auto code = static_cast<unsigned char>(text[i]);
    // Terminals also act on U+0080 to U+009F.
    const bool high_control = code == 0xC2 && static_cast<unsigned char>(text[i + 1]) < 0xA0;
    if (high_control) code = static_cast<unsigned char>(text[++i]);
    if (high_control || code == 0x7F || (code < 0x20 && code != '\n' && code != '\t')) {
      constexpr std::string_view digits = "0123456789abcdef";
      safe += {'\\', 'x', digits[code / 16], digits[code % 16]};
    } else {
      safe += text[i];
    }
  }
  return safe;
}

}  // namespace dojo
