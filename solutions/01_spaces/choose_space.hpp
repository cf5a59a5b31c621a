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
  // BEGIN SOLUTION
  // The type Kokkos::Serial exists only where its macro does, so a plain `if` would not compile.
  // END SOLUTION
#ifdef KOKKOS_ENABLE_SERIAL
  if (backend == "Serial") return program(Kokkos::Serial{}, Kokkos::HostSpace{});
#endif
// STUB:   // TODO: the same for "OpenMP" and "Cuda", and then the error (about 7 lines).
// BEGIN SOLUTION
#ifdef KOKKOS_ENABLE_OPENMP
  if (backend == "OpenMP") return program(Kokkos::OpenMP{}, Kokkos::HostSpace{});
#endif
#ifdef KOKKOS_ENABLE_CUDA
  if (backend == "Cuda") return program(Kokkos::Cuda{}, Kokkos::CudaSpace{});
#endif
  // No fallback: a job that asked for a GPU and quietly got one CPU core would waste hours.
  throw std::runtime_error("The backend \"" + backend + "\" is not enabled in this Kokkos.");
  // END SOLUTION
}
