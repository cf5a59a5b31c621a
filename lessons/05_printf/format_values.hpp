/// @file
/// Print indices, 64-bit integers and doubles, and lose nothing.
#pragma once
#include <Kokkos_Core.hpp>
#include <cstddef>
#include <cstdint>

/// Prints a line for each particle from a kernel, in any order:
///
///     index=5000000002 id=-9007199254740993 mass=1.6726219236900001e-27
///
/// The Views are one part of a huge array, so element i has the index `first + i`. A mass may be
/// in any notation, provided that reading it back gives exactly the same double. Use only
/// conversions that every backend knows.
///
/// Print each line with one call. All of the text has appeared when the function returns.
template <class ExecSpace>
void format_values([[maybe_unused]] std::size_t first,
                   [[maybe_unused]] Kokkos::View<const std::int64_t*, ExecSpace> ids,
                   [[maybe_unused]] Kokkos::View<const double*, ExecSpace> masses) {
  // TODO: print the lines in a kernel, and wait for them (about 7 lines).
}
