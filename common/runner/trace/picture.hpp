/// @file
/// Choosing the calls that are worth a look, and drawing them.
#pragma once

#include <functional>
#include <string>
#include <vector>

#include "runner/terminal/style.hpp"
#include "runner/trace/address_map.hpp"
#include "runner/trace/calls.hpp"
#include "runner/trace/timeline.hpp"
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

/// One picture for each check in @p calls, the most telling first: a fault, else a failure, else
/// the call that does the most. With @p with_maps, wasteful accesses make a call more telling.
std::vector<Picture> choose_pictures(std::vector<Call> calls, const BackendResult& verdict,
                                     bool with_maps);

/// A terminal or a page: how each part of a picture looks there.
struct Medium {
  std::size_t most_rows;                                     ///< About how long a timeline may be.
  std::function<std::string(const std::string&)> heading;    ///< Starts a section.
  std::function<std::string(const std::string&)> paragraph;  ///< Shows plain text.
  std::function<std::string(const Timeline&)> timeline;  ///< Draws one, with its key and totals.
  std::function<std::string(const WarpAccess&)> access;  ///< Draws one, with title and reading.
  std::string sector_key;  ///< In plain text, how #access shows a transaction.
};

/// What @p picture shows, in order, on @p medium.
std::string render(const Picture& picture, const Medium& medium);

/// @p picture for a terminal.
std::string picture_text(const Picture& picture, const Style& style);

/// A page that needs no other file. It shows the first of @p pictures, and the others folded.
std::string picture_page(const Result& result, const std::vector<Picture>& pictures);

}  // namespace dojo::trace
