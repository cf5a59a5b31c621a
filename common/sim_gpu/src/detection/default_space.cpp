#include "detection/default_space.hpp"

#include <algorithm>
#include <set>

#include "core/text.hpp"
#include "kokkos/glue.hpp"
#include "memory/host_views.hpp"
#include "reporting/program_image.hpp"
#include "reporting/report.hpp"

namespace dojo::sim::detail {
namespace {

struct DefaultSpaceUse {
  std::string host_label;
  bool has_host_kernels = false;
  bool has_simulated_kernels = false;
  std::set<SiteId> judged_allocations;
};

/// Returns whether the user's code at @p site calls the constructor of a View that names no space.
bool constructs_default_view(SiteId site) {
  std::string_view callee;
  for (const Address frame : frames_of(site)) {
    const std::string_view mangled = symbol_at(frame - 1).name;
    if (!is_library_name(qualified_name(mangled))) break;
    callee = mangled;
  }
  if (qualified_name(callee) != "Kokkos::View") return false;
  // The type's arguments end where the constructor's code starts. Not every name can be demangled.
  const std::size_t type_end = std::min(callee.find("EC1"), callee.find("EC2"));
  return type_end != std::string_view::npos &&
         !contains_any(callee.substr(0, type_end),
                       {"Space", "6Device", "6OpenMP", "6Serial", "7Threads"});
}

}  // namespace

void note_launch(std::string_view label, bool is_simulated) {
  auto& use = the<DefaultSpaceUse>();
  if (!is_simulated) use.host_label = label;
  if (label.starts_with("Kokkos::View")) return;  // A fill or a copy.
  (is_simulated ? use.has_simulated_kernels : use.has_host_kernels) = true;
}

const std::string& latest_host_label() { return the<DefaultSpaceUse>().host_label; }

void check_space_is_named(Address address, const Operation& copy) {
  const HostView* view = host_view_at(address);
  if (view == nullptr || !the<DefaultSpaceUse>().judged_allocations.insert(view->made_at).second)
    return;
  if (!constructs_default_view(view->made_at)) return;
  object_to(Kind::wrong_side,
            {text({"the type of the View \"", view->label,
                   "\" leaves out the space, so it lands on the default one"}),
             {{view->made_at}, {copy.queued_at, "it is copied"}},
             text({"Here that is ", default_space_name(),
                   ", but in a GPU build it is the device, and host code that touches the View "
                   "aborts. For a host buffer use a mirror, or name Kokkos::HostSpace; otherwise "
                   "name the execution space."})});
}

void warn_if_nothing_was_checked() {
  const auto& use = the<DefaultSpaceUse>();
  if (!use.has_host_kernels || use.has_simulated_kernels) return;
  warn({text({"every kernel ran on the default space, ", default_space_name(),
              ", and so went unchecked"}),
        {},
        "Name the space in policies and Views: dojo::Exec from <dojo/backend.hpp>, or "
        "dojo::SimGpu."});
}

}  // namespace dojo::sim::detail
