/// @file
/// Offer the backends that this Kokkos was built with, and refuse the others clearly.
#pragma once
#include <Kokkos_Core.hpp>
#include <stdexcept>
#include <string>

/// Calls `program(execution_space, memory_space)` once, with the two spaces of @p backend, which
/// is "Serial", "OpenMP" or "Cuda".
///
/// If this Kokkos was built without that backend, or the name is none of these, throws a
/// `std::runtime_error` whose message contains the name. The file must compile with any Kokkos.
template <class Program>
void choose_space([[maybe_unused]] const std::string& backend, [[maybe_unused]] Program program) {
#ifdef KOKKOS_ENABLE_SERIAL
  if (backend == "Serial") return program(Kokkos::Serial{}, Kokkos::HostSpace{});
#endif
  // TODO: the same for "OpenMP" and "Cuda", and then the error (about 7 lines).
}
