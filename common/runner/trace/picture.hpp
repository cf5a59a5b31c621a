/// @file
/// Choosing the calls that are worth a look, and drawing them.
#pragma once

#include <string>
#include <vector>

#include "runner/terminal/style.hpp"
#include "runner/trace/address_map.hpp"
#include "runner/trace/calls.hpp"
#include "runner/verdict/verdict.hpp"

namespace dojo::trace {

/// What is shown of one check.
struct Picture {
  Call call;                     ///< Its most telling call.
  bool failed = false;           ///< Whether the check failed.
  bool stands_in = false;        ///< Whether it is shown first although another check failed.
  std::vector<AddressMap> maps;  ///< For a speed exercise, one for each kernel.

  /// A sentence on where the call comes from.
  [[nodiscard]] std::string caption() const;
};

/// Said in place of an empty timeline.
inline constexpr const char* nothing_happened =
    "It made no View, copy, kernel or fence, so the device had nothing to do.";

/// Said once above the address maps.
inline constexpr const char* about_transactions =
    "The 32 threads of a warp access memory together, and memory moves in transactions of 32 "
    "bytes, wanted or not.";

/// One picture for each check in @p calls, the most telling first: a fault, else a failure, else
/// the call that does the most. With @p with_maps, wasteful accesses make a call more telling.
std::vector<Picture> choose_pictures(std::vector<Call> calls, const BackendResult& verdict,
                                     bool with_maps);

/// @p picture for a terminal.
std::string picture_text(const Picture& picture, const Style& style);

/// A page that needs no other file. It shows the first of @p pictures, and the others folded.
std::string picture_page(const Result& result, const std::vector<Picture>& pictures);

}  // namespace dojo::trace
