/// @file
/// Matchers on recorded events. They judge how a result came about, and never its spelling.
#pragma once
#include <dojo/checks/expect.hpp>
#include <dojo/checks/recorder.hpp>

namespace dojo::check {

/// At least one kernel ran, and every kernel ran on the given space.
Result ran_on_given_space(const Events& events);

/// As ran_on_given_space(), and no array crossed between host and device: for an answer whose
/// inputs and outputs are device Views or single numbers. A host loop beside an idle kernel fails
/// this.
Result computed_on_device(const Events& events);

/// As computed_on_device(), and no one thread did much of the work, which only SimGpu can tell.
/// For an input of many elements.
Result computed_in_parallel(const Events& events);

/// At most @p to_device copies went to the device, and at most @p to_host came back.
Result transferred_at_most(const Events& events, int to_device, int to_host);

/// No View was allocated and no element was copied.
Result copied_nothing(const Events& events);

/// The kernels wrote and read scratch memory. Only SimGpu can tell; elsewhere this holds.
Result used_scratch(const Events& events);

}  // namespace dojo::check
