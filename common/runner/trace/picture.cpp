#include "runner/trace/picture.hpp"

#include <algorithm>
#include <set>
#include <tuple>

#include "runner/support/text.hpp"

namespace dojo::trace {
namespace {

constexpr const char* nothing_happened =
    "It made no View, copy, kernel or fence, so the device had nothing to do.";
constexpr const char* about_transactions =
    "The 32 threads of a warp access memory together, and memory moves in transactions of 32 "
    "bytes, wanted or not. ";

/// The most transactions that an access takes for each one it needs; 0 if none is wasteful.
std::uint64_t waste_in(const Picture& picture) {
  std::uint64_t worst = 0;
  for (const AddressMap& map : picture.maps) {
    for (const WarpAccess& access : map.accesses) {
      if (access.is_wasteful())
        worst = std::max<std::uint64_t>(worst, access.sectors.size() / access.fewest);
    }
  }
  return worst;
}

/// How many of kernels and copies a call has.
std::size_t variety_of(const Call& call) {
  std::set<Event::Kind> kinds;
  for (const Event& event : call.events) {
    if (event.kind == Event::Kind::kernel || event.kind == Event::Kind::copy)
      kinds.insert(event.kind);
  }
  return kinds.size();
}

/// Whether the first warp of some kernel is full, as it is for all but tiny inputs.
bool fills_a_warp(const Call& call) {
  return std::ranges::any_of(call.traffic, [](const Traffic& traffic) {
    return std::ranges::count(traffic.touches, warp_size - 1, &Touch::thread) > 0;
  });
}

/// Greater is more telling.
auto worth_of(const Picture& picture) {
  const Call& call = picture.call;
  return std::tuple(call.has_fault(), call.is_answer_only, picture.failed,
                    picture.failed ? waste_in(picture) : variety_of(call),
                    !picture.failed && fills_a_warp(call));
}

}  // namespace

std::string Picture::caption() const {
  const std::string check = printable(call.check) + (failed ? ", which failed" : ", which passed");
  if (stands_in) {
    return "The failing check does not mark its calls of the answer, so here is one from " + check +
           ".";
  }
  if (call.is_answer_only) return "One call of the answer, in the check " + check + ".";
  return "The end of the check " + check +
         ". It does not mark where the answer begins, so its own Views and copies show too.";
}

std::vector<Picture> choose_pictures(std::vector<Call> calls, const BackendResult& verdict,
                                     bool with_maps) {
  std::vector<Picture> pictures;
  for (Call& call : calls) {
    const auto check = std::ranges::find(verdict.checks, call.check, &CheckResult::name);
    if (check == verdict.checks.end()) continue;
    Picture picture{std::move(call), is_failure(check->status), false, {}};
    if (with_maps && !picture.call.has_fault()) {
      for (const Traffic& traffic : picture.call.traffic)
        picture.maps.push_back(address_map_of(traffic));
    }
    if (pictures.empty() || pictures.back().call.check != check->name) {
      pictures.push_back(std::move(picture));
    } else if (picture.failed || worth_of(picture) > worth_of(pictures.back())) {
      pictures.back() = std::move(picture);  // A check stops soon after the call that fails it.
    }
  }
  // Of equals, the first failure is the cause, and the last pass has the most regular input.
  auto best = pictures.begin();
  for (auto next = pictures.begin(); next != pictures.end(); ++next) {
    if (next->failed ? worth_of(*next) > worth_of(*best) : worth_of(*next) >= worth_of(*best)) {
      best = next;
    }
  }
  if (best != pictures.end()) std::rotate(pictures.begin(), best, best + 1);
  if (!pictures.empty()) pictures[0].stands_in = is_failure(verdict.status) && !pictures[0].failed;
  return pictures;
}

std::string render(const Picture& picture, const Medium& medium) {
  std::string shown = medium.paragraph(picture.caption());
  const Timeline timeline = timeline_of(picture.call, medium.most_rows);
  shown += timeline.rows.empty() ? medium.paragraph(nothing_happened) : medium.timeline(timeline);
  if (picture.maps.empty()) return shown;
  shown += medium.heading("Which thread touched which address") +
           medium.paragraph(about_transactions + medium.sector_key);
  for (const AddressMap& map : picture.maps) {
    shown += medium.paragraph(map.totals);
    for (const WarpAccess& access : map.accesses) shown += medium.access(access);
  }
  return shown;
}

}  // namespace dojo::trace
