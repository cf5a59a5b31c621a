/// @file
/// Keeping what earlier runs took in, so that a download of only the late files loses nothing.
#pragma once

#include <optional>

#include "grading/record/class_record.hpp"

namespace dojo::grading {

/// The record that the last finished run left in the output folder @p out, if any.
std::optional<ClassRecord> earlier_record(const fs::path& out);

/// Adds to @p record each student of @p earlier whom it lacks, and each answer for which it has no
/// newer work. Throws UserError if the two share no exercise, or are from different platforms.
void keep_earlier_work(const ClassRecord& earlier, ClassRecord& record);

}  // namespace dojo::grading
