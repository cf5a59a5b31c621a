// Copies and fills. They are whole-block operations, so they are not counted as loads or stores.
#include <cstring>

#include "detection/function_pointers.hpp"
#include "detection/host_access.hpp"
#include "detection/host_only.hpp"
#include "detection/kernel_access.hpp"
#include "detection/mirrors.hpp"
#include "memory/host_views.hpp"
#include "reporting/counting.hpp"
#include "reporting/trace.hpp"
#include "scheduling/fences.hpp"

namespace dojo::sim::detail {
namespace {

bool is_device(const Allocation* allocation) {
  return allocation != nullptr && allocation->kind == MemoryKind::device;
}

/// Kokkos rounds a View's memory up to 8 bytes, and copies only the elements.
bool is_all_of(const Allocation& allocation, Span bytes) {
  return bytes.begin == allocation.data.begin && bytes.size + 8 > allocation.data.size;
}

/// Returns one end of a copy as a JSON object.
std::string traced_end(Address address) {
  if (const Allocation* allocation = allocation_near(address)) {
    return text(
        {"{\"view\":", allocation->id, ",\"space\":\"", space_name(allocation->kind), "\"}"});
  }
  const HostView* view = host_view_at(address);
  return text(
      {"{\"view\":", view != nullptr ? Piece(view->id) : Piece("null"), ",\"space\":\"host\"}"});
}

void run_copy(Operation& operation, Span target, Span source) {
  reserve_segments(1);
  check_block_access(operation, source, false);
  check_block_access(operation, target, true);
  std::memmove(pointer_to(target.begin), pointer_to(source.begin), target.size);

  Allocation* to = allocation_near(target.begin);
  const Allocation* from = allocation_near(source.begin);
  const bool carries_poison = from != nullptr && from->may_hold_poison;
  if (to != nullptr) {
    to->may_hold_poison = carries_poison || (to->may_hold_poison && !is_all_of(*to, target));
    if (from == nullptr) {
      to->host_bytes = target;
      to->host_bytes_at = operation.first_segment;
    }
  }
  if (is_device(to) && !is_device(from)) counts.bytes_to_device += target.size;
  if (is_device(from) && !is_device(to)) counts.bytes_to_host += target.size;
  if (is_device(to)) note_device_write(*to, operation);
  if (is_device(from) && to == nullptr && from->last_writer != 0) note_device_functions(target);
  if (carries_poison && !is_device(to)) note_download(*from, source, operation);
  trace("run", {",\"op\":", operation.number});
}

void run_zero_fill(Operation& operation, Span target) {
  reserve_segments(1);
  check_block_access(operation, target, true);
  std::memset(pointer_to(target.begin), 0, target.size);
  if (Allocation* to = allocation_near(target.begin)) {
    // A new mirror holds zeros too, so a View's initialisation leaves it up to date.
    if (!to->may_hold_poison) note_device_write(*to, operation);
    if (is_all_of(*to, target)) to->may_hold_poison = false;
  }
  trace("run", {",\"op\":", operation.number});
}

}  // namespace

void queue_copy(int instance, void* target, const void* source, std::size_t bytes) {
  const HostCall call("called deep_copy");
  if (bytes == 0) return;
  const Span to{address_of(target), bytes};
  const Span from{address_of(source), bytes};
  const Operation& operation =
      *enqueue(instance, "a deep_copy", [=](Operation& self) { run_copy(self, to, from); });
  claim_block(operation, from, false);
  claim_block(operation, to, true);
  note_copy(to, from, operation);
  if (!is_tracing()) return;
  trace("queue", {",\"op\":", operation.number, ",\"instance\":", instance,
                  ",\"kind\":\"copy\",\"bytes\":", bytes, ",\"from\":", traced_end(from.begin),
                  ",\"to\":", traced_end(to.begin)});
}

void finish_blocking_copy() {
  const HostCall call("called deep_copy");
  wait_for(0);
}

void queue_zero_fill(int instance, void* target, std::size_t bytes) {
  const HostCall call("called deep_copy");
  if (bytes == 0) return;
  const Span to{address_of(target), bytes};
  const Operation& operation = *enqueue(instance, "the zeroing of a View",
                                        [=](Operation& self) { run_zero_fill(self, to); });
  claim_block(operation, to, true);
  if (Allocation* block = allocation_near(to.begin);
      block != nullptr && block->data.begin == to.begin) {
    block->zeroed_bytes = bytes;
  }
  if (!is_tracing()) return;
  trace("queue", {",\"op\":", operation.number, ",\"instance\":", instance,
                  ",\"kind\":\"fill\",\"bytes\":", bytes, ",\"to\":", traced_end(to.begin)});
}

}  // namespace dojo::sim::detail
