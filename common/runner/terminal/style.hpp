/// @file
/// Colour and line breaking for a terminal.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace dojo {

/// The few looks that text can have. The values are ANSI's.
enum class Look { bold = 1, dim = 2, inverse = 7, red = 31, green = 32, yellow = 33, cyan = 36 };

/// What the place that text goes to can show.
struct Style {
  bool colour = false;    ///< Whether it understands ANSI colours, and the user wants them.
  std::size_t width = 0;  ///< Its columns; 0 if lines should never be broken.

  /// The style for @p descriptor, which honours `NO_COLOR` and `TERM=dumb`.
  static Style of(int descriptor);

  /// @p text with @p look, if there is colour.
  [[nodiscard]] std::string paint(Look look, std::string_view text) const;

  /// The lines of @p text, broken at spaces to fit. The first begins with @p lead and the others
  /// are indented as far; each ends with a newline.
  [[nodiscard]] std::string wrap(std::string_view text, std::string_view lead = "") const;
};

/// The columns that @p text takes, not counting its colour sequences.
std::size_t visible_width(std::string_view text);

/// @p text with spaces added until it takes @p width columns.
std::string pad(std::string_view text, std::size_t width);

/// The lines of @p text, with tabs expanded and each cut into rows of at most @p width columns.
std::vector<std::string> screen_rows(std::string_view text, std::size_t width);

}  // namespace dojo
