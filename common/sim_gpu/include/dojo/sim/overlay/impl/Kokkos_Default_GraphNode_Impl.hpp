/// @file
/// Adds SimGpu's graph nodes to those that Kokkos has for the host.
#pragma once
#pragma GCC system_header

#include_next <impl/Kokkos_Default_GraphNode_Impl.hpp>

#include <dojo/sim/graph.hpp>
