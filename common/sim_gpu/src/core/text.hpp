/// @file
/// Joining strings and numbers, without streams.
#pragma once

#include <concepts>
#include <cstdint>
#include <initializer_list>
#include <string>
#include <string_view>

namespace dojo::sim::detail {

/// A string or an integer. It does not own a string.
class Piece {
 public:
  Piece(const char* text) : text_(text) {}         ///< A C string.
  Piece(const std::string& text) : text_(text) {}  ///< A string.
  Piece(std::string_view text) : text_(text) {}    ///< Part of one.

  /// A number.
  template <std::integral Number>
  Piece(Number number) : number_(static_cast<std::int64_t>(number)), is_number_(true) {}

  /// Appends this piece to @p out.
  void append_to(std::string& out) const;

 private:
  std::string_view text_;
  std::int64_t number_ = 0;
  bool is_number_ = false;
};

/// Returns the pieces one after the other.
std::string text(std::initializer_list<Piece> pieces);

/// Returns whether @p name starts with one of @p prefixes.
bool starts_with_any(std::string_view name, std::initializer_list<const char*> prefixes);

/// Returns whether @p name holds one of @p parts.
bool contains_any(std::string_view name, std::initializer_list<const char*> parts);

}  // namespace dojo::sim::detail
