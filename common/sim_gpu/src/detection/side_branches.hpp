/// @file
/// Notices work that stands in a `KOKKOS_IF_ON_HOST` alone, which a kernel then leaves undone.
#pragma once

#include "work/kernel_run.hpp"

namespace dojo::sim::detail {

/// Keeps a suspicion for each function in which @p run, which has ended, skipped a branch for the
/// host and met none for the device.
void suspect_skipped_branches(const KernelRun& run);

}  // namespace dojo::sim::detail
