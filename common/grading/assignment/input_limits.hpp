/// @file
/// Bounds on what one student may hand in.
#pragma once

#include <cstdint>

#include "runner/process/process.hpp"

namespace dojo::grading {

/// Limits on one submission. The defaults admit the whole course with its build folder.
struct InputLimits {
  std::uint64_t archive_bytes = 1024 * mebibyte;   ///< One archive, packed.
  std::uint64_t expanded_bytes = 4096 * mebibyte;  ///< All of a student's archives, unpacked.
  std::uint64_t entries = 100000;                  ///< Files and folders in those archives.
  std::uint64_t nesting = 3;                       ///< Archives inside one another.
  std::uint64_t answer_bytes = mebibyte;           ///< One exercise's file.
};

/// The most files in one submission that may be named like an exercise.
inline constexpr std::size_t max_candidates = 1000;

/// The most rivals that are kept for one answer.
inline constexpr std::size_t max_rivals = 8;

/// The longest path inside a download, in bytes.
inline constexpr std::size_t max_path_bytes = 2048;

}  // namespace dojo::grading
