/// @file
/// Checks a kernel's `printf` format against its arguments.
#pragma once

#include <span>

#include "work/kernel_run.hpp"

namespace dojo::sim::detail {

/// Returns the first size letter in @p format that CUDA's printf lacks, or 0. It has h, l and ll.
char unportable_size(const char* format);

/// Reports a conversion in @p format that does not fit its argument, or has none.
void check_format(KernelRun& run, const char* format, std::span<const Printed> arguments);

}  // namespace dojo::sim::detail
