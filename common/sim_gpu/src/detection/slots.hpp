/// @file
/// What a thread borrows and must give back: a pool's generator, or a unique token.
#pragma once

#include "work/kernel_run.hpp"

namespace dojo::sim::detail {

/// Reports a generator that @p run, which has ended, did not give back.
void check_slots_returned(const KernelRun& run);

}  // namespace dojo::sim::detail
