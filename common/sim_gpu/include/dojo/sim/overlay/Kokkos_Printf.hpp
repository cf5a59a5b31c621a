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

/// Returns what `printf` receives for an @p Argument.
template <class Argument>
constexpr Printed printed_type() {
  if (std::is_integral_v<Argument> || std::is_enum_v<Argument>)
    return sizeof(Argument) <= sizeof(int) ? Printed::narrow_integer : Printed::wide_integer;
  if (std::is_floating_point_v<Argument>) return Printed::real;
  if (!std::is_pointer_v<Argument> && !std::is_null_pointer_v<Argument>) return Printed::other;
  return std::is_convertible_v<Argument, const volatile char*> ||
                 std::is_convertible_v<Argument, const volatile unsigned char*>
             ? Printed::text
             : Printed::pointer;
}

/// Checks an argument of `Kokkos::printf` that may be a string.
template <class Argument>
void check_printed(const char* format, Argument argument) {
  if constexpr (std::is_convertible_v<Argument, const char*>) check_printed_text(format, argument);
}

}  // namespace dojo::sim::detail

namespace Kokkos {

/// Prints from the host or from a kernel.
template <class... Arguments>
KOKKOS_INLINE_FUNCTION void printf(const char* format, Arguments... arguments) {
  if constexpr (sizeof...(Arguments) == 0) {
    Kokkos::printf("%s", format);
  } else {
    (dojo::sim::detail::check_printed(format, arguments), ...);
    const dojo::sim::detail::Printed types[] = {dojo::sim::detail::printed_type<Arguments>()...};
    dojo::sim::detail::print(types, sizeof...(Arguments), format, arguments...);
  }
}

}  // namespace Kokkos
