/// @file
/// The whole terminal, for views that redraw themselves.
#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <utility>

namespace dojo {

/// A key that was pressed: one of these, or else the character itself.
enum Key : int {
  key_enter = '\n',   ///< Return.
  key_escape = 0x1b,  ///< Escape on its own.
  key_up = 0x100,     ///< Arrow up.
  key_down,           ///< Arrow down.
  key_page_up,        ///< Page up.
  key_page_down,      ///< Page down.
  key_home,           ///< Home.
  key_end,            ///< End.
  key_closed,         ///< Ctrl-D, or the terminal is gone.
};

/// Owns the terminal while it lives: single keys without echo, and the alternate screen. The
/// terminal is restored by the destructor, by a crash, and for the time of a Ctrl-Z.
class Screen {
 public:
  /// Whether standard input and output are a terminal that can be drawn on.
  static bool is_available();

  /// Whether @p text would be taller than the terminal, if there is one to draw on.
  static bool would_scroll(const std::string& text);

  Screen();
  ~Screen();
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;

  /// The next key, if one comes within @p milliseconds. Throws Cancelled after a signal.
  std::optional<int> read_key(int milliseconds);

  /// Shows @p body from row @p first_row on, between a fixed @p header and @p footer. Moves
  /// @p first_row into range, and so that @p wanted_row, if there is one, can be seen.
  void draw(const std::string& header, const std::string& body, const std::string& footer,
            std::ptrdiff_t& first_row, std::optional<std::ptrdiff_t> wanted_row = {});

  /// Whether the terminal has changed its size or lost its picture since the last draw().
  [[nodiscard]] bool needs_drawing() const;

  /// Moves @p row as @p key asks: arrows, `j`, `k`, the page keys, space, `b`, home and end.
  /// Returns false for any other key.
  bool scroll(int key, std::ptrdiff_t& row) const;

 private:
  int take_key();

  std::string typed_;
  std::pair<std::size_t, std::ptrdiff_t> drawn_size_;
  std::ptrdiff_t body_height_ = 1;
};

}  // namespace dojo
