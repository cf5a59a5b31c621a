/// @file
/// Keeps `volatile_load` on the call stack, by which SimGpu knows it for an atomic.
#pragma once
#pragma GCC system_header

#include <Kokkos_Macros.hpp>
#include <desul/atomics.hpp>

#pragma push_macro("KOKKOS_FORCEINLINE_FUNCTION")
#undef KOKKOS_FORCEINLINE_FUNCTION
#define KOKKOS_FORCEINLINE_FUNCTION KOKKOS_INLINE_FUNCTION
#include_next <impl/Kokkos_Volatile_Load.hpp>
#pragma pop_macro("KOKKOS_FORCEINLINE_FUNCTION")
