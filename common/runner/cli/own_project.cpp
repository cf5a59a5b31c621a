#include "runner/cli/own_project.hpp"

#include <algorithm>

#include "runner/cli/cmake_build.hpp"
#include "runner/support/error.hpp"
#include "runner/support/file_lock.hpp"
#include "runner/support/parallel.hpp"
#include "runner/support/sha256.hpp"
#include "runner/support/suggest.hpp"
#include "runner/support/text.hpp"

namespace dojo {
namespace {

/// The course's compiler and, unless the user names another, its Kokkos with the SimGpu built for
/// it.
std::vector<std::string> course_settings(const Places& places, const Toolchain& toolchain,
                                         bool has_own_kokkos) {
  std::vector<std::string> words{
      "-G" + cmake_setting(places, "CMAKE_GENERATOR"),
      "-DCMAKE_MAKE_PROGRAM=" + cmake_setting(places, "CMAKE_MAKE_PROGRAM"),
      "-DCMAKE_CXX_COMPILER=" + toolchain.compiler_path,
      "-DCMAKE_PROJECT_INCLUDE=" +
          (places.course / "common/sim_gpu/CheckWithSimGpu.cmake").string()};
  if (has_own_kokkos) return words;
  const std::string kokkos = cmake_setting(places, "Kokkos_DIR");
  for (const std::string& word : toolchain.backend("SimGpu").link_program) {
    if (word.ends_with("libdojo_sim_gpu_runtime.a"))
      words.push_back("-DDOJO_SIM_GPU_ARCHIVE=" + word);
  }
  words.insert(words.end(), {"-DKokkos_DIR=" + kokkos, "-DDOJO_SIM_GPU_ARCHIVE_KOKKOS=" + kokkos});
  return words;
}

}  // namespace

OwnProject::OwnProject(const Places& places, const Toolchain& toolchain, const fs::path& source,
                       const std::vector<std::string>& settings)
    : places_(places) {
  if (!fs::exists(source / "CMakeLists.txt")) {
    throw UserError(source.string() +
                    " has no CMakeLists.txt. Name a project's folder, or the program's files.");
  }
  const bool has_own_kokkos = std::ranges::any_of(settings, [](const std::string& setting) {
    return setting.starts_with("-DKokkos_DIR") || setting.starts_with("-DKokkos_ROOT");
  });
  configure_words_ = course_settings(places, toolchain, has_own_kokkos);
  configure_words_.insert(configure_words_.end(), settings.begin(), settings.end());
  configure_words_.push_back("-S" + fs::canonical(source).string());
  // CMake would remember a setting that is no longer given, so each choice has its own folder.
  folder_ = places.build / "projects" / hash_fields(configure_words_).substr(0, 12);
  configure_words_.insert(configure_words_.end(),
                          {"-B" + folder_.string(), "--log-level=WARNING", "--no-warn-unused-cli"});
}

bool OwnProject::configure() const {
  const FileLock lock(folder_ / "dojo.lock");
  return run_cmake(places_, configure_words_);
}

bool OwnProject::build(const std::string& target) const {
  const FileLock lock(folder_ / "dojo.lock");
  return run_cmake(places_,
                   {"--build", folder_.string(), "--target", target.empty() ? "all" : target,
                    "--parallel", std::to_string(usable_cores())});
}

std::pair<std::string, fs::path> OwnProject::program(const std::string& name) const {
  const std::vector<std::string> lines = split_lines(read_file(folder_ / "dojo_programs.txt"));
  if (lines.empty())
    throw UserError("the project has no program to run: it never calls add_executable");
  std::vector<std::string> names;
  for (const std::string& line : lines) {
    const std::size_t tab = line.find('\t');
    names.push_back(line.substr(0, tab));
    if (names.back() == name || (name.empty() && lines.size() == 1))
      return {names.back(), line.substr(tab + 1)};
  }
  throw UserError(
      (name.empty() ? "the project has several programs."
                    : "the project has no program \"" + name + "\"." + did_you_mean(name, names)) +
      " Give --ctest, or --target with one of " + join(names, ", ") + ".");
}

std::vector<std::string> OwnProject::test_command() const {
  return {cmake_setting(places_, "CMAKE_CTEST_COMMAND"), "--test-dir", folder_.string(),
          "--output-on-failure", "--no-tests=error"};
}

}  // namespace dojo
