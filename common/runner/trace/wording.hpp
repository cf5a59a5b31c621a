/// @file
/// Counts in words.
#pragma once

#include <cstdint>
#include <string>

namespace dojo::trace {

/// Such as `1 kernel` or `3 copies`.
inline std::string counted(std::uint64_t count, std::string noun) {
  if (count != 1 && noun.ends_with('y')) noun = noun.substr(0, noun.size() - 1) + "ie";
  return std::to_string(count) + " " + noun + (count == 1 ? "" : "s");
}

}  // namespace dojo::trace
