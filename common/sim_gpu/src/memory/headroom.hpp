/// @file
/// Says beforehand that the machine's memory may not last, since Linux would just kill the program.
#pragma once

#include <cstddef>

namespace dojo::sim::detail {

/// Warns, once, if @p bytes more than are now in use would not fit.
void warn_if_memory_is_short(std::size_t bytes);

}  // namespace dojo::sim::detail
