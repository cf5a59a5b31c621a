/// @file
/// The course as students get it.
#pragma once

#include "grading/assignment/assignment.hpp"
#include "grading/exports/bundle.hpp"

namespace dojo::grading {

/// The course of @p assignment, with its private lessons and with pristine stubs. A file is in it
/// only if the build needs it, a manifest names it or a page leads to it. Throws UserError if one
/// of those is a solution or a hidden check.
Bundle handout_bundle(const Assignment& assignment);

}  // namespace dojo::grading
