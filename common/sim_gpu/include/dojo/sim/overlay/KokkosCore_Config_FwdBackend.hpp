/// @file
/// Declares SimGpu's View hooks before Kokkos defines its Views.
#pragma once
#pragma GCC system_header

#include_next <KokkosCore_Config_FwdBackend.hpp>

#include <dojo/sim/view_hooks.hpp>
