/// @file
/// Accesses to the wrong memory, or at the wrong time, and the words for them.
#pragma once

#include "memory/allocation.hpp"
#include "work/kernel_run.hpp"

namespace dojo::sim::detail {

/// Returns whether a kernel has already been found free to touch @p address in host memory.
bool is_known_harmless(Address address);

/// Judges a kernel's access to memory that is not SimGpu's. Constants and Kokkos's own state pass.
void check_outside_access(KernelRun& run, Span bytes, bool is_write, SiteId site);

/// Reports a kernel's use of a null pointer, or of a View that has no memory.
[[noreturn]] void fail_null_access(const KernelRun& run, SiteId site);

/// Reports that @p who touched a freed block, or the margin of one.
[[noreturn]] void fail_outside_block(const Allocation& allocation, Span bytes, std::string_view who,
                                     bool is_write, const Place& place);

/// Reports it unless @p block is the start of a live block, or of its header.
void check_can_be_freed(void* block);

/// Returns the report for a read of poison.
Finding unwritten_read(const KernelRun& run, const Allocation& allocation, Span bytes, SiteId site);

/// One of two accesses that no fence separates.
struct Party {
  const Operation* operation;  ///< Who made it; null for the host.
  SiteId site;                 ///< Where.
  bool is_write;               ///< Whether it changes the memory.
};

/// Reports that @p second touches @p address while @p first may still be at work on it.
[[noreturn]] void fail_unordered(Address address, const Party& first, const Party& second);

}  // namespace dojo::sim::detail
