/// @file
/// Keeps `Kokkos::abort` on its host branch, even if this is the first header that a file includes.
#pragma once
#pragma GCC system_header

#pragma push_macro("KOKKOS_IMPL_PUBLIC_INCLUDE")
#undef KOKKOS_IMPL_PUBLIC_INCLUDE
#define KOKKOS_IMPL_PUBLIC_INCLUDE
#include_next <Kokkos_Abort.hpp>
#pragma pop_macro("KOKKOS_IMPL_PUBLIC_INCLUDE")
