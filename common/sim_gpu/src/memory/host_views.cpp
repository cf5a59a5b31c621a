#include "memory/host_views.hpp"

namespace dojo::sim::detail {

std::map<Address, HostView>& host_views() { return the<std::map<Address, HostView>>(); }

const HostView* host_view_at(Address address) {
  const auto& views = host_views();
  auto after = views.upper_bound(address);
  if (after == views.begin()) return nullptr;
  const HostView& view = (--after)->second;
  return view.data.contains(address) ? &view : nullptr;
}

}  // namespace dojo::sim::detail
