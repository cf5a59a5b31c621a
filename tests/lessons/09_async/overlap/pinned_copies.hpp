/// @file
/// Counts the copies that start or end in pinned memory. It goes by addresses, because an unmanaged
/// View of that memory has no label and may name another space.
#pragma once
#include <algorithm>
#include <cstdint>
#include <dojo/backend.hpp>
#include <string_view>
#include <vector>

/// How many copies had pinned memory at each end.
struct PinnedCopies {
  int sources = 0;  ///< Those that read it.
  int targets = 0;  ///< Those that wrote it.
};

// The callbacks are plain function pointers, so they keep their findings here.
namespace pinned_watch {

using Kokkos::Tools::SpaceHandle;

struct Block {
  std::uintptr_t begin;
  std::uintptr_t end;
};

inline std::vector<Block> blocks;
inline PinnedCopies counted;

inline bool is_pinned(const void* data) {
  const auto address = reinterpret_cast<std::uintptr_t>(data);
  return std::any_of(blocks.begin(), blocks.end(), [address](const Block& block) {
    return block.begin <= address && address < block.end;
  });
}

inline void on_allocation(SpaceHandle space, const char* /*label*/, const void* data,
                          std::uint64_t bytes) {
  if (std::string_view(space.name) != dojo::PinnedSpace::name()) return;
  // Kokkos reports the address of the header that it puts in front, and the size without it.
  constexpr std::uint64_t longest_header = 256;
  const auto begin = reinterpret_cast<std::uintptr_t>(data);
  blocks.push_back({begin, begin + longest_header + bytes});
}

inline void on_copy(SpaceHandle /*to_space*/, const char* /*to_label*/, const void* to,
                    SpaceHandle /*from_space*/, const char* /*from_label*/, const void* from,
                    std::uint64_t /*bytes*/) {
  if (is_pinned(from)) ++counted.sources;
  if (is_pinned(to)) ++counted.targets;
}

}  // namespace pinned_watch

/// Runs @p call, and counts its copies from and to the pinned memory that it allocates.
inline PinnedCopies count_pinned_copies(void (*call)()) {
  namespace tools = Kokkos::Tools::Experimental;
  pinned_watch::blocks.clear();
  pinned_watch::counted = {};
  const tools::EventSet before = tools::get_callbacks();
  tools::set_allocate_data_callback(pinned_watch::on_allocation);
  tools::set_begin_deep_copy_callback(pinned_watch::on_copy);
  call();
  tools::set_callbacks(before);
  return pinned_watch::counted;
}
