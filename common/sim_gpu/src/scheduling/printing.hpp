/// @file
/// What kernels print, which is held back until their fence.
#pragma once

#include <cstdarg>

#include "work/kernel_run.hpp"

namespace dojo::sim::detail {

/// Adds to the output of @p run.
void print_in_kernel(KernelRun& run, const char* format, va_list arguments);

}  // namespace dojo::sim::detail
