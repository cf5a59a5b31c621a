/// @file
/// Prepares each check, and reports its outcome.
#pragma once

namespace dojo::check {

/// Hooks into GoogleTest and SimGpu. With an open channel, nothing else reports.
void install_listener();

}  // namespace dojo::check
