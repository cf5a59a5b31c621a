/// @file
/// Small pieces of text that messages and reports share.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

#include "runner/support/text.hpp"

namespace dojo::grading {

/// @p bytes in the largest binary unit that leaves at least one, such as `1.5 MiB`.
std::string byte_size(std::uint64_t bytes);

/// @p bytes as valid UTF-8 on one line, with control characters spelled out.
std::string one_line(std::string_view bytes);

/// The first line of @p text, cut after about @p max_bytes.
std::string first_line(std::string_view text, std::size_t max_bytes);

/// @p text on one line, between quotation marks.
std::string in_quotes(std::string_view text);

/// @p score to two decimals, which is what gradebooks keep.
double round_score(double score);

/// @p score to at most two decimals, or @p unknown if it is not set.
std::string score_text(std::optional<double> score, std::string_view unknown = {});

/// The time now, such as `2026-03-04T21:05:00Z`.
std::string utc_now();

}  // namespace dojo::grading
