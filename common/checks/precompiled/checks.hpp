/// @file
/// Precompiled for an exercise's checks.
#pragma once
#include <dojo/checks.hpp>
