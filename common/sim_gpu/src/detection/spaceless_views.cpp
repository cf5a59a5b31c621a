#include "detection/spaceless_views.hpp"

#include <algorithm>
#include <map>

#include "core/text.hpp"
#include "kokkos/glue.hpp"
#include "reporting/program_image.hpp"
#include "reporting/report.hpp"

namespace dojo::sim::detail {
namespace {

// Each look at the stack is slow, so a View that Kokkos keeps indexing is let go.
constexpr int max_looks = 10000;

/// What a call stack says about a View. Each answer errs on the side of silence.
struct ViewUse {
  bool constructs_spaceless = false;
  bool may_make_mirror = false;
  bool is_plain_host_code = false;
};

struct SpacelessViews {
  std::map<Address, int> looks_left;  // By the start of the data.
  std::map<SiteId, ViewUse> uses;
};

bool is_spaceless_constructor(std::string_view mangled) {
  if (qualified_name(mangled) != "Kokkos::View") return false;
  // The type's arguments end where the constructor's code starts. Not every name can be demangled.
  const std::size_t type_end = std::min(mangled.find("EC1"), mangled.find("EC2"));
  return type_end != std::string_view::npos &&
         !contains_any(mangled.substr(0, type_end),
                       {"Space", "6Device", "6OpenMP", "6Serial", "7Threads"});
}

ViewUse read_stack(SiteId site) {
  std::string_view called_by_user;
  bool has_reached_user = false;
  bool is_in_mirror_function = false;
  bool is_in_kokkos = false;  // Other than in the indexing itself.
  std::string name;
  for (const Address frame : frames_of(site)) {
    const std::string_view mangled = symbol_at(frame - 1).name;
    name = qualified_name(mangled);
    has_reached_user |= !is_library_name(name);
    if (!name.starts_with("Kokkos::")) {
      if (!has_reached_user && name.starts_with("std::")) called_by_user = mangled;
      continue;
    }
    if (!has_reached_user) called_by_user = mangled;
    is_in_mirror_function |= contains_any(name, {"mirror"});
    is_in_kokkos |= name != "Kokkos::View" && !name.ends_with("view_verify_operator_bounds");
  }
  // An optimiser may have inlined a mirror function, and another thread's stack may be a kernel's.
  return {.constructs_spaceless = is_spaceless_constructor(called_by_user),
          .may_make_mirror = is_in_mirror_function || called_by_user.empty(),
          .is_plain_host_code = !is_in_kokkos && name == "_start"};
}

const ViewUse& use_at(SiteId site) {
  const auto [entry, is_new] = the<SpacelessViews>().uses.try_emplace(site);
  if (is_new) entry->second = read_stack(site);
  return entry->second;
}

void object_to_view(const HostView& view, Place use) {
  object_to(Kind::wrong_side,
            {text({"the type of the View \"", view.label,
                   "\" leaves out the space, so it lands on the default one"}),
             {{view.made_at}, std::move(use)},
             text({"Here that is ", default_space_name(),
                   ", but in a GPU build it is the device, and host code that touches the View "
                   "aborts. For a host buffer use a mirror, or name Kokkos::HostSpace; otherwise "
                   "name the execution space."})});
}

}  // namespace

void note_space_of(const HostView& view) {
  if (!use_at(view.made_at).constructs_spaceless) return;
  the<SpacelessViews>().looks_left[view.data.begin] = max_looks;
  has_spaceless_views = true;
}

void forget_space_of(Address begin) {
  auto& views = the<SpacelessViews>().looks_left;
  views.erase(begin);
  has_spaceless_views = !views.empty();
}

void note_reference(Address begin) {
  const RuntimeScope scope;
  if (!the<SpacelessViews>().looks_left.contains(begin)) return;
  // In this build the mirror is the View itself, and from now on the two cannot be told apart.
  if (use_at(current_site()).may_make_mirror) forget_space_of(begin);
}

void check_spaceless_index(Address data) {
  const RuntimeScope scope;
  const HostView* view = host_view_at(data);
  if (view == nullptr) return;
  auto& views = the<SpacelessViews>().looks_left;
  const auto entry = views.find(view->data.begin);
  if (entry == views.end()) return;
  const SiteId site = current_site();
  const bool is_wrong = use_at(site).is_plain_host_code;
  if (is_wrong || --entry->second == 0) forget_space_of(view->data.begin);
  if (is_wrong) object_to_view(*view, {site, "host code indexes it"});
}

void check_space_is_named(Address address, const Operation& copy) {
  const HostView* view = host_view_at(address);
  if (view == nullptr || !use_at(view->made_at).constructs_spaceless) return;
  object_to_view(*view, {copy.queued_at, "it is copied"});
}

}  // namespace dojo::sim::detail
