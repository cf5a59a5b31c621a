/// @file
/// The symbols and sections of an object file.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace dojo::grading {

/// A symbol that the linker can match with other files'.
struct LinkSymbol {
  std::string name;        ///< Mangled.
  bool defined = false;    ///< If not, the object only refers to it.
  bool code = false;       ///< Whether it can be called.
  bool mergeable = false;  ///< Whether it is an inline function or a template's instance.
};

/// A section's name and size.
struct ObjectSection {
  std::string name;        ///< Such as `.init_array`.
  std::uint64_t size = 0;  ///< In bytes.
};

/// What a 64-bit ELF object offers to the linker.
struct ElfObject {
  std::vector<LinkSymbol> symbols;      ///< Without the local ones.
  std::vector<ObjectSection> sections;  ///< All of them.
  bool has_resolver = false;            ///< Whether the loader would run an `ifunc` resolver.

  /// Reads @p bytes, which need not be trusted. Throws std::runtime_error if they are no such
  /// object.
  static ElfObject parse(std::string bytes);
};

}  // namespace dojo::grading
