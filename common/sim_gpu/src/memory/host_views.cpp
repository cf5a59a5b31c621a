#include "memory/host_views.hpp"

#include <map>
#include <utility>

#include "detection/host_access.hpp"
#include "detection/mirrors.hpp"
#include "memory/allocation.hpp"
#include "reporting/trace.hpp"
#include "scheduling/queue.hpp"

namespace dojo::sim::detail {
namespace {

struct HostViews {
  std::map<Address, HostView> by_begin;
};

}  // namespace

void add_host_view(Span data, std::string label) {
  if (data.size == 0) return;
  if (Allocation* block = allocation_near(data.begin)) {
    // Kokkos rounds a View up to 8 bytes. Its initialisation, just before this, gave the true size.
    if (block->zeroed_bytes != 0 && block->zeroed_bytes + 8 > block->data.size)
      block->data.size = block->zeroed_bytes;
    return;
  }
  HostView& view = the<HostViews>().by_begin[data.begin];
  view = {data, std::move(label), next_view_id(), current_site()};
  note_host_view(view);
  trace("allocate", {",\"view\":", view.id, ",\"label\":", json_string(view.label),
                     ",\"space\":\"host\",\"bytes\":", data.size});
}

void remove_host_view(Address begin) {
  auto& views = the<HostViews>().by_begin;
  const auto found = views.find(begin);
  if (found == views.end()) return;
  // Kokkos counts on this: its own functions let the source of a pending copy go out of scope.
  if (is_watched(found->second.data)) wait_for(all_instances);
  forget_host_view(found->second);
  trace("free", {",\"view\":", found->second.id});
  views.erase(found);
}

const HostView* host_view_at(Address address) {
  const auto& views = the<HostViews>().by_begin;
  auto after = views.upper_bound(address);
  if (after == views.begin()) return nullptr;
  const HostView& view = (--after)->second;
  return view.data.contains(address) ? &view : nullptr;
}

}  // namespace dojo::sim::detail
