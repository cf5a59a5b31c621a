/// @file
/// What a GPU refuses to launch. The limits are those of Kokkos's CUDA backend.
#pragma once

#include <dojo/sim/runtime.hpp>
#include <string>

namespace dojo::sim::detail {

/// Checks the kernel called @p name, whose team size, if it has one, is no longer `AUTO`.
void check_launch(const std::string& name, const Launch& kernel);

}  // namespace dojo::sim::detail
