/// @file
/// Keeping a timeline short.
#pragma once

#include <vector>

#include "runner/trace/timeline.hpp"

namespace dojo::trace {

/// @p rows with the later rounds of each loop replaced by a remark that counts them.
std::vector<Row> fold_repeats(const std::vector<Row>& rows);

/// Replaces what lies between the @p first and the @p last rows by a remark, if that is shorter.
void leave_out_rows(std::vector<Row>& rows, std::size_t first, std::size_t last);

}  // namespace dojo::trace
