/// @file
/// Looks for a device before Kokkos does, since Kokkos aborts when it finds none.
#pragma once
#include <string>

namespace dojo::check {

/// Why this build of Kokkos cannot start on this machine, or nothing if it can.
std::string missing_device();

}  // namespace dojo::check
