/// @file
/// A toolchain without Kokkos, which is quick to use.
#pragma once

#include "runner/compile/toolchain.hpp"

namespace dojo::grading {

/// The compiler of this build, with one backend and no libraries.
inline Toolchain plain_toolchain() {
  Toolchain toolchain;
  toolchain.compiler_path = DOJO_SANDBOX_COMPILER;
  const std::vector<std::string> compile{toolchain.compiler_path, "-std=c++20"};
  const std::vector<std::string> link{toolchain.compiler_path, "{objects}", "-o", "{output}"};
  toolchain.backends = {{"Serial", BackendKind::host, compile, compile, compile, link, link}};
  return toolchain;
}

}  // namespace dojo::grading
