/// @file
/// The blocks of simulated memory, and the way from any address to its block.
#pragma once

#include <array>
#include <dojo/sim/runtime.hpp>
#include <string>

#include "core/thread_state.hpp"
#include "memory/shadow.hpp"
#include "symbols/sites.hpp"

namespace dojo::sim::detail {

/// One block, in a mapping of its own with an unused margin on either side.
struct Allocation {
  MemoryKind kind = MemoryKind::device;  ///< What it is for.
  Span data;                             ///< The bytes that the user may touch.
  Span header;                           ///< Kokkos's header in front of them.
  Span mapping;                          ///< Both, with the margins.
  std::string label;                     ///< The View's label.
  std::uint64_t id = 0;                  ///< Its number in the trace, if it is a View's.
  SiteId made_at = 0;                    ///< Where it was allocated.
  SiteId freed_at = 0;                   ///< Where it was freed.
  bool is_freed = false;                 ///< Whether it is kept only to catch late accesses.
  bool may_hold_poison = true;           ///< False once a copy or a fill has covered it.
  Span host_bytes;                       ///< What the host can write to, or has last copied to.
  Segment host_bytes_at = 0;             ///< When it did so.
  std::size_t zeroed_bytes = 0;          ///< How many, from the start, its latest zero fill covers.
  std::size_t element_bytes = 0;         ///< Learnt when a View of it is indexed.
  bool is_matrix = false;                ///< Whether it has been indexed in two dimensions.
  std::uint64_t last_reader = 0;         ///< The latest operation that read it.
  std::uint64_t last_writer = 0;         ///< The latest operation that wrote it.
  Shadow shadow;                         ///< Its latest accesses.

  /// Returns the numbers of the cells of @p bytes, which must lie in @ref data.
  auto cells(Span bytes) { return shadow.cells(bytes.begin - data.begin, bytes.size, data.size); }

  /// Returns the latest write to the first of @p bytes.
  Segment writer_of(Span bytes) { return shadow[cells(bytes).front()].write.segment; }
};

/// A two-level table from a page to its block. The hooks read it without a lock.
namespace page_map {

inline constexpr unsigned page_bits = 12;  ///< The granule; the real page may be larger.
inline constexpr unsigned leaf_bits = 18;  ///< A leaf covers 1 GiB.
inline constexpr unsigned root_bits = 18;  ///< The root covers 48 bits of address.

/// The blocks of the pages in 1 GiB.
using Leaf = std::array<Allocation*, std::size_t{1} << leaf_bits>;

/// The leaves that exist.
inline constinit std::array<Leaf*, std::size_t{1} << root_bits> root{};

}  // namespace page_map

/// Returns the block whose mapping holds @p address, or null for ordinary host memory.
[[gnu::always_inline]] inline Allocation* allocation_near(Address address) {
  const Address page = address >> page_map::page_bits;
  const Address slot = page >> page_map::leaf_bits;
  if ((slot >> page_map::root_bits) != 0) return nullptr;
  const page_map::Leaf* leaf = page_map::root[slot];
  return leaf == nullptr ? nullptr : (*leaf)[page & ((Address{1} << page_map::leaf_bits) - 1)];
}

/// Returns `device`, `shared`, `pinned`, `scratch` or `stack`.
const char* space_name(MemoryKind kind);

/// Returns the next number for a View in the trace.
std::uint64_t next_view_id();

/// Maps a block of @p bytes behind a header of @p header_bytes. Returns null if memory is short.
Allocation* map_allocation(MemoryKind kind, std::size_t header_bytes, std::size_t bytes);

/// Gives a block's memory back. Its addresses stay reserved for a while, to catch late accesses.
void retire(Allocation& allocation);

/// Fills @p bytes with a pattern that is a NaN as a float or double, and huge as an integer.
void poison(Span bytes);

/// Returns whether all the 4-byte words that @p bytes touch hold that pattern.
bool holds_poison(Span bytes);

/// Returns whether the one byte at @p address does.
bool is_poison_byte(Address address);

}  // namespace dojo::sim::detail
