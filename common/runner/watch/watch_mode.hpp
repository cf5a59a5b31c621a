/// @file
/// What `dojo` does on a terminal.
#pragma once

#include "runner/course/course.hpp"
#include "runner/support/places.hpp"

namespace dojo {

/// Shows progress and the verdict on @p first, or else on the current exercise, and follows saves
/// and keys until the student quits. Throws Cancelled after a signal.
void run_watch_mode(const Places& places, const Course& course, const Exercise* first);

}  // namespace dojo
