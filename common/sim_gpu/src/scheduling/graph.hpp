/// @file
/// The graph that is being submitted.
#pragma once

#include <optional>

#include "work/queue.hpp"

namespace dojo::sim::detail {

/// A node whose kernel is about to be launched.
struct AnnouncedNode {
  int instance;      ///< Where the graph was submitted.
  GraphPlace place;  ///< What comes before it.
};

/// Returns the node that the next launch belongs to, if any, and forgets it.
std::optional<AnnouncedNode> take_graph_node();

}  // namespace dojo::sim::detail
