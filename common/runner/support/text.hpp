/// @file
/// Turning bytes as people save them into clean UTF-8, and small string helpers.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace dojo {

/// Text in UTF-8 with LF line ends, and how it had been stored.
struct DecodedText {
  std::string text;       ///< Valid UTF-8, without a byte order mark.
  std::string encoding;   ///< UTF-8, UTF-16LE, UTF-16BE, UTF-32LE or UTF-32BE.
  bool had_bom = false;   ///< Whether the bytes began with a byte order mark.
  bool had_crlf = false;  ///< Whether lines ended in CRLF or in a bare CR.
};

/// Decodes @p bytes as UTF-8, or as what their byte order mark declares. Nothing is guessed, and it
/// never fails: a bad unit becomes U+FFFD.
DecodedText decode_text(std::string_view bytes);

/// Whether a bad unit makes a text unfit for use.
enum class BadBytes {
  allow,   ///< In source code it can stand in a comment, and the compiler finds any other.
  refuse,  ///< In data it would garble a name.
};

/// Such as `3: this line is not text in UTF-8...`, if the decoded @p text came in another encoding;
/// otherwise empty. A zero byte always counts.
std::string encoding_problem(std::string_view text, BadBytes bad_bytes);

/// Stores the UTF-8 @p text in the encoding, byte order mark and line ends of @p like.
std::string encode_text(std::string_view text, const DecodedText& like);

/// @p bytes with each byte that is not part of valid UTF-8 replaced by U+FFFD.
std::string valid_utf8(std::string_view bytes);

/// @p bytes as valid UTF-8 in which no control character but newline and tab is left to act on a
/// terminal: ESC becomes `\x1b`, and so on.
std::string printable(std::string_view bytes);

/// The parts of @p text between its @p separator characters; always at least one.
std::vector<std::string> split(std::string_view text, char separator);

/// The lines of @p text, without their ends.
std::vector<std::string> split_lines(std::string_view text);

/// @p parts with @p separator between them.
std::string join(const std::vector<std::string>& parts, std::string_view separator);

/// @p text without white space at either end.
std::string trim(std::string_view text);

/// @p text with its ASCII letters in lower case.
std::string lower_case(std::string_view text);

/// Whether @p part occurs in @p text.
bool contains(std::string_view text, std::string_view part);

/// Whether @p c may be part of a C++ identifier.
bool is_word_character(char c);

/// @p text as valid UTF-8, cut to about @p size bytes and marked if it was longer.
std::string shorten(std::string_view text, std::size_t size);

/// @p text with every @p from replaced by @p to.
std::string replace_all(std::string_view text, std::string_view from, std::string_view to);

/// @p word, quoted if a POSIX shell would otherwise not read it as one word.
std::string shell_quote(std::string_view word);

/// @p value in its shortest form, such as `10` or `2.5`.
std::string format_number(double value);

/// Such as `1 day`, `2 days` or `3 copies`.
std::string counted(std::size_t count, std::string noun);

/// @p bytes as text that stays text in an element or attribute of HTML or XML.
std::string escape_markup(std::string_view bytes);

}  // namespace dojo
