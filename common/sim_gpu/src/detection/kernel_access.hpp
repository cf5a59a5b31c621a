/// @file
/// Judges what kernels and copies do to memory: its side, its bounds, and who else touches it.
#pragma once

#include "memory/access_kind.hpp"
#include "memory/allocation.hpp"
#include "work/queue.hpp"

namespace dojo::sim::detail {

/// Checks and records an access by the running actor.
void check_kernel_access(Span bytes, AccessKind kind, Caller caller);

/// Checks and records the store of a reduction's or a collective's result.
void check_result_store(Span bytes, SiteId site);

/// Checks and records one end of a copy, or a fill, as it runs.
void check_block_access(const Operation& operation, Span bytes, bool is_write);

/// Notes a `memory_fence` by the running actor.
void note_memory_fence(Caller caller);

}  // namespace dojo::sim::detail
