/// @file
/// `new` and `malloc` in a kernel. CUDA has a small heap for them, and other GPUs have none.
#pragma once

#include "symbols/sites.hpp"

namespace dojo::sim::detail {

/// Objects that the running kernel did @p what, and returns @p bytes of device memory all the same.
void* allocate_in_kernel(std::size_t bytes, const char* what, Caller caller);

/// Frees what allocate_in_kernel() has returned.
void free_in_kernel(void* block);

}  // namespace dojo::sim::detail
