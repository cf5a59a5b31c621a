/// @file
/// Threads that all store one value in one place, such as a flag or their team's result. That is a
/// race, but every GPU gives the right result, so outside the course it is only a warning.
#pragma once

#include <functional>

#include "work/kernel_run.hpp"

namespace dojo::sim::detail {

/// Holds back the @p race of a store to @p bytes at @p site, until it is known what was stored.
void await_stored_value(Span bytes, SiteId site, const std::function<Finding()>& race);

/// Reports that race if the store has changed anything. Call it before anything else may do so.
void judge_stored_value();

/// Warns of the races that a kernel, which has ended, got away with.
void warn_of_equal_stores();

}  // namespace dojo::sim::detail
