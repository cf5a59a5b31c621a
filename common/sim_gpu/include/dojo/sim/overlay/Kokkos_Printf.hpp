/// @file
/// `Kokkos::printf` as on a GPU: what a kernel prints appears at the next fence.
///
/// It takes the place of Kokkos's host version, which cannot be told from a plain `printf`.
#pragma once
#pragma GCC system_header

#include <Kokkos_Macros.hpp>
#include <cstdio>
#include <dojo/sim/runtime.hpp>
#include <type_traits>

namespace dojo::sim::detail {

/// Checks an argument of `Kokkos::printf` that may be a string.
template <class Argument>
void check_printed(const char* format, Argument argument) {
  if constexpr (std::is_convertible_v<Argument, const char*>) check_printed_text(format, argument);
}

}  // namespace dojo::sim::detail

namespace Kokkos {

/// Prints from the host or from a kernel.
template <class... Arguments>
KOKKOS_FORCEINLINE_FUNCTION void printf(const char* format, Arguments... arguments) {
  if constexpr (sizeof...(Arguments) == 0) {
    dojo::sim::detail::check_printed_text("%s", format);
    dojo::sim::detail::print("%s", format);
  } else {
    (dojo::sim::detail::check_printed(format, arguments), ...);
    dojo::sim::detail::print(format, arguments...);
  }
}

}  // namespace Kokkos
