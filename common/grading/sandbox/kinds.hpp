/// @file
/// The three ways to contain a step. Each function throws, with the cause, if this machine plainly
/// lacks what it needs; only the probe can tell whether it holds.
#pragma once

#include "grading/sandbox/visibility.hpp"
#include "runner/judge/options.hpp"

namespace dojo::grading {

/// Runs each step under `bwrap`, in a file system that holds only what @p visibility shows.
Containment contain_with_bubblewrap(const Visibility& visibility);

/// Lets each step open only what @p visibility shows, using no feature that is newer than version
/// @p newest_abi of Landlock.
Containment contain_with_landlock(const Visibility& visibility, long newest_abi = 6);

/// Runs each step under a user id that no account and no other step has.
Containment contain_with_own_user();

}  // namespace dojo::grading
