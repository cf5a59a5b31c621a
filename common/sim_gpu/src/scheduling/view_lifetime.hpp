/// @file
/// What happens when a View is made or freed, on either side.
#pragma once

#include <string>

#include "memory/allocation.hpp"

namespace dojo::sim::detail {

/// Allocates a View's memory and fills it with poison. Returns its header, or null.
void* allocate_view(MemoryKind kind, const char* label, std::size_t header_bytes,
                    std::size_t data_bytes);

/// Waits for all pending work, and frees a View's memory.
void free_view(void* block);

/// Notes a View that has just been constructed. Only one in host memory is kept.
void add_host_view(Span data, std::string label);

/// Notes that the View at @p begin is about to be freed.
void remove_host_view(Address begin);

}  // namespace dojo::sim::detail
