/// @file
/// Follows device Views and their host mirrors, to name the likely cause of a wrong result.
///
/// Reading a stale mirror breaks no rule, so all that is found here is a suspicion, never a fault.
#pragma once

#include "memory/access_kind.hpp"
#include "memory/allocation.hpp"
#include "memory/host_views.hpp"
#include "work/queue.hpp"

namespace dojo::sim::detail {

/// Holds all mirrors that are being followed. The hooks read it without a lock.
inline constinit Span mirror_bounds{};

/// Notes a new View in SimGpu's memory.
void note_device_view(Allocation& device);

/// Notes that it is about to be freed.
void forget_device_view(const Allocation& device);

/// Notes a new host View, which is a mirror if its label says so.
void note_host_view(const HostView& view);

/// Notes that it is about to be freed.
void forget_host_view(const HostView& view);

/// Notes that host code reads or writes within @ref mirror_bounds.
void note_host_access(Span bytes, AccessKind kind);

/// Notes that host code indexes a View whose data lie there.
void note_host_index(Address data, bool is_matrix);

/// Notes a newly queued copy.
void note_copy(Span target, Span source, const Operation& copy);

/// Notes that a running operation reads @p device.
void note_device_read(Allocation& device, const Operation& reader);

/// Notes that a running operation writes @p device.
void note_device_write(Allocation& device, const Operation& writer);

/// Notes that a running copy takes @p source, which may hold poison, to the host.
void note_download(const Allocation& device, Span source, const Operation& copy);

}  // namespace dojo::sim::detail
