/// @file
/// Kernels that leave out the execution space, and so land on the default one.
#pragma once

#include <string>
#include <string_view>

namespace dojo::sim::detail {

/// Notes a launch, on SimGpu or on a host backend.
void note_launch(std::string_view label, bool is_simulated);

/// Returns the label of the kernel that was last launched on a host backend.
const std::string& latest_host_label();

/// Warns if the program has launched kernels, but none on SimGpu.
void warn_if_nothing_was_checked();

}  // namespace dojo::sim::detail
