/// @file
/// The ways in which code touches memory.
#pragma once

#include <cstdint>

namespace dojo::sim::detail {

/// What an access does.
enum class AccessKind : std::uint8_t {
  load,
  store,
  block_load,     ///< The source of a `deep_copy`: a load that does not depend on the layout.
  fill,           ///< A `memset`, or the target of a `deep_copy`: such a store.
  atomic_load,    ///< Also the first half of a compare-and-swap.
  atomic_update,  ///< Arithmetic on the old value.
  atomic_store,   ///< An exchange or a store, as a lock or a flag would make.
  atomic_no_op,   ///< The second half of a compare-and-swap that changed nothing.
};

/// Returns whether @p kind changes memory.
constexpr bool writes(AccessKind kind) {
  return kind != AccessKind::load && kind != AccessKind::block_load &&
         kind != AccessKind::atomic_load && kind != AccessKind::atomic_no_op;
}

/// Returns whether @p kind is an atomic instruction.
constexpr bool is_atomic(AccessKind kind) { return kind >= AccessKind::atomic_load; }

}  // namespace dojo::sim::detail
