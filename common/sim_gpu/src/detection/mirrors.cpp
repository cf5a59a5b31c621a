#include "detection/mirrors.hpp"

#include <algorithm>
#include <array>
#include <map>
#include <utility>

#include "core/text.hpp"
#include "reporting/naming.hpp"
#include "reporting/report.hpp"

namespace dojo::sim::detail {
namespace {

// More accesses than this since the last indexing must have gone through a pointer.
constexpr int accesses_per_index = 4;
constexpr std::size_t largest_element = 64;

/// Times are numbers of operations. Host threads update a mirror without a lock: a lost update
/// costs at most a suspicion.
struct Mirror {
  Span data;
  std::string label;
  Allocation* device = nullptr;
  bool is_dual = false;
  bool is_matrix = false;
  std::uint64_t copied_by = 0;
  std::uint64_t read_before = 0;
  std::uint64_t written_before = 0;  // 0 unless it has been written since the last copy.
  SiteId read_at = 0;
  SiteId written_at = 0;
  SiteId pointer_used_at = 0;
  int accesses_since_index = 0;
};

struct Mirrors {
  std::array<Mirror, 16> latest;
  std::size_t next = 0;
  std::map<std::string, Allocation*> device_views;  // The newest with each label.
  bool dual_view_is_being_made = false;
};

Mirror* mirror_at(Address address) {
  for (Mirror& mirror : the<Mirrors>().latest) {
    if (mirror.data.contains(address)) return &mirror;
  }
  return nullptr;
}

void update_mirror_bounds() {
  Address begin = ~Address{0};
  Address end = 0;
  for (const Mirror& mirror : the<Mirrors>().latest) {
    if (mirror.data.size == 0) continue;
    begin = std::min(begin, mirror.data.begin);
    end = std::max(end, mirror.data.end());
  }
  mirror_bounds = end == 0 ? Span{} : Span{begin, end - begin};
}

Mirror& follow(const HostView& view, Allocation& device) {
  auto& mirrors = the<Mirrors>();
  auto* slot = std::find_if(mirrors.latest.begin(), mirrors.latest.end(),
                            [](const Mirror& mirror) { return mirror.data.size == 0; });
  if (slot == mirrors.latest.end()) slot = &mirrors.latest[mirrors.next++ % mirrors.latest.size()];
  *slot = {.data = view.data, .label = view.label, .device = &device};
  update_mirror_bounds();
  return *slot;
}

/// An unmanaged View has no label, so its mirror is matched by size, if only one View has that.
Allocation* mirrored_view(const std::string& label, std::size_t bytes) {
  const auto& views = the<Mirrors>().device_views;
  if (const auto named = views.find(label); named != views.end()) return named->second;
  if (!label.empty()) return nullptr;
  const auto fits = [&](const auto& view) {
    return (view.second->data.size + 7) / 8 == (bytes + 7) / 8;
  };
  return std::ranges::count_if(views, fits) == 1 ? std::ranges::find_if(views, fits)->second
                                                 : nullptr;
}

void suspect_stale_read(const Mirror& mirror) {
  const std::uint64_t writer = mirror.device->last_writer;
  if (writer <= mirror.copied_by || writer >= mirror.read_before) return;
  suspect({text({"host code read the mirror \"", mirror.label, "\", but ", name_of(*mirror.device),
                 " had changed and was not copied back"}),
           {{mirror.read_at}},
           mirror.is_dual
               ? "On a GPU a DualView's two sides are separate memory. Call modify_device() after "
                 "writing on the device, and sync_host() before reading on the host."
               : "On a GPU a mirror is separate memory, and making one copies nothing. Call "
                 "deep_copy(mirror, view) before reading it."});
}

void suspect_missing_upload(const Mirror& mirror) {
  if (mirror.written_before == 0) return;
  suspect({text({"host code wrote to the mirror \"", mirror.label, "\", but it was not copied to ",
                 name_of(*mirror.device)}),
           {{mirror.written_at}},
           mirror.is_dual ? "A DualView copies only a side that is marked as modified. Call "
                            "modify_host() after writing on the host, and then sync_device()."
                          : "On a GPU a mirror is separate memory, so kernels see the old values. "
                            "Call deep_copy(view, mirror) after filling it."});
}

void suspect_layout(const Mirror& mirror) {
  if (mirror.pointer_used_at == 0 || !(mirror.is_matrix || mirror.device->is_matrix)) return;
  suspect({text({"host code went through the multidimensional View \"", mirror.label,
                 "\" by pointer, which depends on its layout"}),
           {{mirror.pointer_used_at}},
           "On a GPU a View and its mirror are LayoutLeft by default: columns are contiguous, not "
           "rows. Index with (i, j), or name LayoutRight in the View's type."});
}

void stop_following(Mirror& mirror) {
  suspect_layout(mirror);
  if (mirror.pointer_used_at == 0 || !mirror.is_matrix) suspect_missing_upload(mirror);
  mirror.data = {};
  mirror.device = nullptr;
  update_mirror_bounds();
}

}  // namespace

void note_device_view(Allocation& device) {
  if (device.kind == MemoryKind::device) the<Mirrors>().device_views[device.label] = &device;
}

void forget_device_view(const Allocation& device) {
  auto& mirrors = the<Mirrors>();
  const auto entry = mirrors.device_views.find(device.label);
  if (entry != mirrors.device_views.end() && entry->second == &device)
    mirrors.device_views.erase(entry);
  for (Mirror& mirror : mirrors.latest) {
    if (mirror.device == &device) stop_following(mirror);
  }
}

void note_host_view(const HostView& view) {
  auto& mirrors = the<Mirrors>();
  // A DualView allocates its flags, its device side and its host side in this order.
  const bool is_dual =
      std::exchange(mirrors.dual_view_is_being_made, view.label == "DualView::modified_flags");
  constexpr std::string_view suffix = "_mirror";
  if (!view.label.ends_with(suffix) || view.label.starts_with("Kokkos::")) return;
  const std::string label = view.label.substr(0, view.label.size() - suffix.size());
  if (Allocation* device = mirrored_view(label, view.data.size))
    follow(view, *device).is_dual = is_dual;
}

void forget_host_view(const HostView& view) {
  Mirror* mirror = mirror_at(view.data.begin);
  if (mirror == nullptr) return;
  if (mirror->read_before != 0) run_queued_work();  // It may write what the host has already read.
  stop_following(*mirror);
}

void note_host_access(Span bytes, AccessKind kind) {
  Mirror* mirror = mirror_at(bytes.begin);
  if (mirror == nullptr) return;
  const bool is_by_pointer =
      kind != AccessKind::fill && kind != AccessKind::block_load && mirror->pointer_used_at == 0 &&
      (++mirror->accesses_since_index > accesses_per_index || bytes.size > largest_element);
  const bool is_news = mirror->written_before == 0 &&
                       (writes(kind) || mirror->read_before != next_operation_number());
  if (!is_by_pointer && !is_news) return;

  const RuntimeScope scope;
  if (mirror->device == nullptr) return;
  if (is_by_pointer) {
    mirror->pointer_used_at = current_site();
    suspect_layout(*mirror);
  }
  if (!is_news) return;
  if (writes(kind)) {
    mirror->written_before = next_operation_number();
    mirror->written_at = current_site();
  } else {
    mirror->read_before = next_operation_number();
    mirror->read_at = current_site();
    suspect_stale_read(*mirror);
  }
}

void note_host_index(Address data, bool is_matrix) {
  Mirror* mirror = mirror_at(data);
  if (mirror == nullptr) return;
  mirror->accesses_since_index = 0;
  if (!is_matrix || mirror->is_matrix) return;
  const RuntimeScope scope;
  mirror->is_matrix = true;
  if (mirror->device != nullptr) suspect_layout(*mirror);
}

void note_copy(Span target, Span source, const Operation& copy) {
  for (const auto& [here, there] : {std::pair(target, source), std::pair(source, target)}) {
    Allocation* device = allocation_near(there.begin);
    const HostView* view = host_view_at(here.begin);
    if (device == nullptr || device->kind != MemoryKind::device || view == nullptr) continue;
    Mirror* mirror = mirror_at(here.begin);
    if (mirror == nullptr) mirror = &follow(*view, *device);
    // A download loses the host's changes, which matters unless the device's are newer.
    if (here.begin == target.begin && mirror->is_dual &&
        device->last_writer < mirror->written_before) {
      suspect_missing_upload(*mirror);
    }
    mirror->device = device;
    mirror->copied_by = copy.number;
    mirror->written_before = 0;
  }
}

void note_device_read(Allocation& device, const Operation& reader) {
  device.last_reader = reader.number;
  for (const Mirror& mirror : the<Mirrors>().latest) {
    if (mirror.device == &device && mirror.written_before <= reader.number)
      suspect_missing_upload(mirror);
  }
}

void note_device_write(Allocation& device, const Operation& writer) {
  if (writer.name.ends_with("::initialization\"")) return;
  device.last_writer = writer.number;
  for (const Mirror& mirror : the<Mirrors>().latest) {
    if (mirror.device == &device) suspect_stale_read(mirror);
  }
}

void note_download(const Allocation& device, Span source, const Operation& copy) {
  // Whole elements, since padding inside one may stay unwritten.
  const std::size_t step =
      device.element_bytes == 0 ? 8 : std::max<std::size_t>(device.element_bytes, 4);
  for (Address address = source.begin; address + step <= source.end(); address += step) {
    if (!holds_poison({address, step})) continue;
    suspect({text({"a deep_copy took ", element_at(address), " to the host before it was written"}),
             {{copy.queued_at}, {device.made_at, "it is allocated without initialising"}},
             "On a GPU such memory holds whatever was there before. Write every element."});
    return;
  }
}

}  // namespace dojo::sim::detail
