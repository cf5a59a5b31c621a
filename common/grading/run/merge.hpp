/// @file
/// Putting the shards of a class together.
#pragma once

#include <vector>

#include "grading/reports/publish.hpp"

namespace dojo::grading {

/// Writes to @p out what one run over the whole class would have, from the shards in it and in the
/// output folders @p others. It compiles nothing. Throws UserError if a shard is missing, or if
/// two differ in seed, download, assignment or backends.
Summary merge_shards(const std::vector<fs::path>& others, const fs::path& out,
                     const GradebookOptions& gradebook);

}  // namespace dojo::grading
