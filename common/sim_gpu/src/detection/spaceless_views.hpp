/// @file
/// Views whose type names no space. Here they are host memory, but in a GPU build the device's.
#pragma once

#include <atomic>

#include "memory/host_views.hpp"
#include "scheduling/queue.hpp"

namespace dojo::sim::detail {

/// Whether there is such a View that host code must not index. The hooks read it without a lock.
inline constinit std::atomic<bool> has_spaceless_views = false;

/// Notes a new host View, which may be one.
void note_space_of(const HostView& view);

/// Stops looking at the View whose data start at @p begin.
void forget_space_of(Address begin);

/// Notes a new reference to the host View at @p begin, which may be its mirror.
void note_reference(Address begin);

/// Objects if host code, which indexes a View at @p data, could not do so in a GPU build.
void check_spaceless_index(Address data);

/// Objects if one end of @p copy, at @p address, is a View whose type names no space.
void check_space_is_named(Address address, const Operation& copy);

}  // namespace dojo::sim::detail
