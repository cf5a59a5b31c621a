/// @file
/// Lets an OffsetView choose its side when it runs, so that a kernel may construct one.
#pragma once
#pragma GCC system_header

#include <Kokkos_Core.hpp>

// Defined, so that the header does not define it, and yet read by sides.hpp as in the user's code.
#pragma GCC diagnostic push
#pragma push_macro("KOKKOS_IMPL_PUBLIC_INCLUDE")
#undef KOKKOS_IMPL_PUBLIC_INCLUDE
#define KOKKOS_IMPL_PUBLIC_INCLUDE KOKKOS_IMPL_PUBLIC_INCLUDE
#include_next <Kokkos_OffsetView.hpp>
#pragma pop_macro("KOKKOS_IMPL_PUBLIC_INCLUDE")
#pragma GCC diagnostic pop
