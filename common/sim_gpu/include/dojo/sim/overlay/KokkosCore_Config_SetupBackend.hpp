/// @file
/// Sets Kokkos's macros for SimGpu, at the point where a real backend sets them.
///
/// The headers of this folder precede Kokkos's own on the include path. Each passes on to the
/// header of the same name and adds to it, so the order of a user's includes does not matter.
#pragma once
#pragma GCC system_header

#include_next <KokkosCore_Config_SetupBackend.hpp>

#include <dojo/sim/lambda_marks.hpp>
#include <dojo/sim/sides.hpp>

// Makes a View show its indices to the hooks in view_hooks.hpp.
#ifndef KOKKOS_ENABLE_DEBUG_BOUNDS_CHECK
#define KOKKOS_ENABLE_DEBUG_BOUNDS_CHECK
#endif

// Only functions without an annotation then announce that they were entered. Clang accepts no
// such attribute on a lambda.
#if defined(DOJO_SIM_GPU_ANNOTATION_CHECK) && !defined(__clang__)
#define KOKKOS_IMPL_FUNCTION __attribute__((no_instrument_function))
#define KOKKOS_IMPL_INLINE_FUNCTION KOKKOS_IMPL_FUNCTION inline
#define KOKKOS_IMPL_FORCEINLINE_FUNCTION __attribute__((always_inline)) KOKKOS_IMPL_INLINE_FUNCTION
#define KOKKOS_IMPL_RELOCATABLE_FUNCTION KOKKOS_IMPL_FUNCTION
#define KOKKOS_LAMBDA [ =, DOJO_SIM_LAMBDA_MARK ] KOKKOS_IMPL_FUNCTION
#define KOKKOS_CLASS_LAMBDA [ =, *this, DOJO_SIM_LAMBDA_MARK ] KOKKOS_IMPL_FUNCTION
#else
#define KOKKOS_LAMBDA [ =, DOJO_SIM_LAMBDA_MARK ]
#define KOKKOS_CLASS_LAMBDA [ =, *this, DOJO_SIM_LAMBDA_MARK ]
#endif
