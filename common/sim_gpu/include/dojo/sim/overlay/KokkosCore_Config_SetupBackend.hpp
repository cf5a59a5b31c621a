/// @file
/// Sets Kokkos's macros for SimGpu, at the point where a real backend sets them.
///
/// The headers of this folder precede Kokkos's own on the include path. Each passes on to the
/// header of the same name and adds to it, so the order of a user's includes does not matter.
#pragma once
#pragma GCC system_header

#include_next <KokkosCore_Config_SetupBackend.hpp>

#include <dojo/sim/sides.hpp>

/// By this the link tells an object file from one that was compiled against plain Kokkos.
[[gnu::used]] static const char dojo_sim_gpu_mark[] = "compiled for dojo::SimGpu";

// Makes a View show its indices to the hooks in view_hooks.hpp.
#ifndef KOKKOS_ENABLE_DEBUG_BOUNDS_CHECK
#define KOKKOS_ENABLE_DEBUG_BOUNDS_CHECK
#endif
