/// @file
/// Lets other threads get between two atomic operations of one thread, as they do on a GPU.
#pragma once

#include "memory/allocation.hpp"
#include "work/kernel_run.hpp"

namespace dojo::sim::detail {

/// Prepares an atomic instruction of the running actor, who may have to let others go first.
void before_atomic(KernelRun& run, Allocation& allocation, Span bytes, SiteId site);

/// Replaces @p value, which the running actor has just loaded atomically from @p bytes, if the load
/// could as well have come before another iteration's or team's store.
void maybe_load_earlier(Span bytes, void* value);

/// Forgets the stores of a kernel that has ended.
void forget_atomic_steps();

}  // namespace dojo::sim::detail
