/// @file
/// Finds virtual calls on objects that the host has made. Such an object points at the host's table
/// of functions, wherever it is copied; one that a kernel has constructed is fine.
#pragma once

#include "work/kernel_run.hpp"

namespace dojo::sim::detail {

/// Points the objects in a kernel's copy of its functor at a table that no kernel may read.
void hide_virtual_tables(Span closure);

/// Returns whether @p address lies in a table of virtual functions. Reports it if the running actor
/// has come there through an object of the host's.
bool check_virtual_table(const KernelRun& run, Address address, SiteId site);

}  // namespace dojo::sim::detail
