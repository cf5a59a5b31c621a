/// @file
/// The host's waits for queued work.
#pragma once

#include <string>

#include "work/queue.hpp"

namespace dojo::sim::detail {

/// Runs the work of an instance, prints its output, and lets the host rely on it.
void wait_for(int instance);

/// The same, as a fence that is counted and traced.
void fence(int instance, const std::string& label);

}  // namespace dojo::sim::detail
