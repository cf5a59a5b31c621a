/// @file
/// Lets Kokkos's shared pointer choose its side when it runs, so that a kernel may copy one.
#pragma once
#pragma GCC system_header

#include <Kokkos_Atomic.hpp>
#include <impl/Kokkos_Error.hpp>

#pragma GCC diagnostic push
#pragma push_macro("KOKKOS_IMPL_PUBLIC_INCLUDE")
#undef KOKKOS_IMPL_PUBLIC_INCLUDE
#include_next <impl/Kokkos_HostSharedPtr.hpp>
#pragma pop_macro("KOKKOS_IMPL_PUBLIC_INCLUDE")
#pragma GCC diagnostic pop
