/// @file
/// Refusing an answer that would tamper with the checks it is linked to.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "runner/compile/toolchain.hpp"

namespace dojo::grading {

/// Why the answer in the file @p object must not be linked with @p libraries, in words for the
/// student; nothing if it may be.
std::optional<std::string> reason_to_refuse(const fs::path& object,
                                            const std::vector<fs::path>& libraries);

/// The library files that @p toolchain links an answer with, on any backend.
std::vector<fs::path> linked_libraries(const Toolchain& toolchain);

}  // namespace dojo::grading
