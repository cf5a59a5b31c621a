/// @file
/// dojo::SimGpu, a Kokkos execution space that makes GPU mistakes fail on a CPU.
///
/// In a target that links `dojo::sim_gpu` it is `Kokkos::DefaultExecutionSpace`, with or without
/// this header, which adds the counters and reports.
#pragma once

#include <Kokkos_Core.hpp>
#include <dojo/sim/diagnostics.hpp>

#ifndef DOJO_SIM_GPU_DECLARED
#error "SimGpu's include path must come before Kokkos's: link dojo::sim_gpu before Kokkos::kokkos."
#endif
