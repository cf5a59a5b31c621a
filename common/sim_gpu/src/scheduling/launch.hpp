/// @file
/// Checks a launch against the limits of a GPU, and queues it. The entry points are in runtime.hpp.
#pragma once

#include <string>

namespace dojo::sim::detail {

/// Returns the name of the kernel that was last launched on a host backend.
std::string latest_host_kernel();

}  // namespace dojo::sim::detail
