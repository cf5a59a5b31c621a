/// @file
/// Adds SimGpu to Kokkos's backends, so that every later template sees its overloads.
#pragma once
#pragma GCC system_header

#include_next <KokkosCore_Config_DeclareBackend.hpp>

#include <dojo/sim/containers.hpp>
#include <dojo/sim/kernels.hpp>
#include <dojo/sim/nested.hpp>
#include <dojo/sim/versions.hpp>

/// Shows that this folder precedes Kokkos's on the include path.
#define DOJO_SIM_GPU_DECLARED
