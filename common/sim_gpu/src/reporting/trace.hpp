/// @file
/// The JSON-lines trace that `DOJO_SIM_TRACE` asks for. docs/sim_gpu.md gives the format.
#pragma once

#include <dojo/sim/diagnostics.hpp>
#include <initializer_list>

#include "core/text.hpp"

namespace dojo::sim::detail {

/// Returns whether a trace is being written.
bool is_tracing();

/// Returns @p raw as a JSON string, with its quotes.
std::string json_string(std::string_view raw);

/// Writes one event. @p members are the pieces of its further members, each after a comma.
void trace(const char* event, std::initializer_list<Piece> members);

/// Writes the event that ends a faulty run.
void trace_fault(const Fault& fault);

}  // namespace dojo::sim::detail
