/// @file
/// Precompiled for the unit that holds a student's answer.
#pragma once
#include <dojo/backend.hpp>
#include <string>
#include <vector>
