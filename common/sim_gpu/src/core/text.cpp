#include "core/text.hpp"

#include <algorithm>

namespace dojo::sim::detail {

void Piece::append_to(std::string& out) const {
  if (is_number_) {
    out += std::to_string(number_);
  } else {
    out += text_;
  }
}

[[gnu::noinline]] std::string text(std::initializer_list<Piece> pieces) {
  std::string out;
  for (const Piece& piece : pieces) piece.append_to(out);
  return out;
}

[[gnu::noinline]] bool starts_with_any(std::string_view name,
                                       std::initializer_list<const char*> prefixes) {
  return std::any_of(prefixes.begin(), prefixes.end(),
                     [&](const char* prefix) { return name.starts_with(prefix); });
}

[[gnu::noinline]] bool contains_any(std::string_view name,
                                    std::initializer_list<const char*> parts) {
  return std::any_of(parts.begin(), parts.end(),
                     [&](const char* part) { return name.find(part) != std::string_view::npos; });
}

}  // namespace dojo::sim::detail
