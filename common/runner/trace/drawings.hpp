/// @file
/// Timelines and address maps as inline SVG. Their classes get colours from the page.
#pragma once

#include <string>

#include "runner/trace/address_map.hpp"
#include "runner/trace/timeline.hpp"

namespace dojo::trace {

/// Host and device lanes side by side, with time running down.
std::string timeline_svg(const Timeline& timeline);

/// A warp's threads above the sectors that they touch, with a line for each access.
std::string access_svg(const WarpAccess& access);

}  // namespace dojo::trace
