/// @file
/// The course as students get it.
#pragma once

#include "grading/assignment/assignment.hpp"
#include "grading/exports/bundle.hpp"

namespace dojo::grading {

/// The course of @p assignment, with its private lessons and with pristine stubs, and without
/// solutions, known answers or hidden checks. Throws UserError if a stub is itself the solution.
Bundle handout_bundle(const Assignment& assignment);

}  // namespace dojo::grading
