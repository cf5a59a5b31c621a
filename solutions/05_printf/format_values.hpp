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
void format_values(/*maybe_unused*/ std::size_t first,
                   /*maybe_unused*/ Kokkos::View<const std::int64_t*, ExecSpace> ids,
                   /*maybe_unused*/ Kokkos::View<const double*, ExecSpace> masses) {
  // STUB:   // TODO: print the lines in a kernel, and wait for them (about 7 lines).
  // BEGIN SOLUTION
  Kokkos::parallel_for(
      "format_values", Kokkos::RangePolicy<ExecSpace>(0, ids.size()), KOKKOS_LAMBDA(std::size_t i) {
        // What size_t and int64_t stand for differs between platforms. After the casts it is known.
        const auto index = static_cast<unsigned long long>(first + i);
        const auto id = static_cast<long long>(ids(i));
        // 17 significant digits tell any two doubles apart.
        Kokkos::printf("index=%llu id=%lld mass=%.17g\n", index, id, masses(i));
      });
  Kokkos::fence("format_values: wait for the lines");
  // END SOLUTION
}
