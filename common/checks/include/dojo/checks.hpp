/// @file
/// Everything that an exercise's `checks.cpp` needs.
#pragma once
#include <dojo/backend.hpp>
#include <dojo/checks/child_process.hpp>
#include <dojo/checks/expect.hpp>
#include <dojo/checks/inputs.hpp>
#include <dojo/checks/matchers.hpp>
#include <dojo/checks/printed.hpp>
#include <dojo/checks/recorder.hpp>
#include <dojo/checks/technique.hpp>
#include <dojo/checks/views.hpp>
