#include "grading/sandbox/toolchain_paths.hpp"

#include <unistd.h>

#include <algorithm>
#include <array>
#include <string_view>

#include "runner/support/places.hpp"

namespace dojo::grading {
namespace {

// NOLINTNEXTLINE(modernize-avoid-c-arrays)
constexpr const char* system_paths[] = {"/usr",
                                        "/bin",
                                        "/sbin",
                                        "/lib",
                                        "/lib32",
                                        "/lib64",
                                        "/nix/store",
                                        "/etc/alternatives",
                                        "/etc/ld.so.cache",
                                        "/etc/ld.so.conf",
                                        "/etc/ld.so.conf.d",
                                        "/etc/localtime",
                                        "/sys/devices/system/cpu"};

// Environment modules set these.
constexpr std::array search_variables{"LD_LIBRARY_PATH", "LIBRARY_PATH", "CPATH",
                                      "CPLUS_INCLUDE_PATH"};

constexpr std::array driver_variables{"CUDA_VISIBLE_DEVICES",
                                      "CUDA_DEVICE_ORDER",
                                      "CUDA_ROOT",
                                      "NVCC_",
                                      "HIP_",
                                      "HSA_",
                                      "ROCM_PATH",
                                      "ROCR_",
                                      "ONEAPI_DEVICE_",
                                      "OCL_ICD_",
                                      "SYCL_",
                                      "ZE_"};

/// Takes `/a` and `/b` from `-I/a`, `/a:/b` or `-Wl,-rpath,/a:/b`.
void add_named_paths(std::string_view text, std::set<fs::path>& paths) {
  // Macros and prefix maps name folders that nobody opens.
  if (text.starts_with("-D") || text.starts_with("-f")) return;
  for (const std::string_view flag : {"-I", "-L", "-B", "-isystem"}) {
    if (text.starts_with(flag)) text.remove_prefix(flag.size());
  }
  if (text.starts_with('/') && fs::exists(text)) {
    paths.emplace(text);
    return;
  }
  while (!text.empty()) {
    const std::size_t end = std::min(text.find_first_of(",:="), text.size());
    if (text.starts_with('/')) paths.emplace(text.substr(0, end));
    text.remove_prefix(std::min(end + 1, text.size()));
  }
}

void add_program_and_prefix(const fs::path& program, std::set<fs::path>& paths) {
  std::error_code missing;
  for (const fs::path& spelling : {program, fs::canonical(program, missing)}) {
    paths.insert(spelling);
    if (spelling.parent_path().filename() == "bin")
      paths.insert(spelling.parent_path().parent_path());
  }
}

}  // namespace

std::set<fs::path> toolchain_paths(const Toolchain& toolchain) {
  std::set<fs::path> paths(std::begin(system_paths), std::end(system_paths));
  paths.insert(toolchain.readable.begin(), toolchain.readable.end());
  for (const char* name : search_variables) add_named_paths(environment_variable(name), paths);

  std::vector<std::string> tools{
      toolchain.compiler_path, "as", "ld", "ld.gold", "ld.lld", "addr2line"};
  for (const Backend& backend : toolchain.backends) {
    // Kokkos's wrapper around nvcc looks for both of these in PATH.
    if (backend.kind == BackendKind::device) tools.insert(tools.end(), {"nvcc", "g++"});
    for (const auto* command : {&backend.compile_answer, &backend.link_checks,
                                &backend.compile_program, &backend.link_program}) {
      for (const std::string& argument : *command) add_named_paths(argument, paths);
    }
  }
  for (const std::string& tool : tools) {
    const auto program = tool.starts_with('/') ? fs::path(tool) : find_program(tool);
    if (program) add_program_and_prefix(*program, paths);
  }
  return paths;
}

void prune_environment(Command& command) {
  command.inherit_environment = false;
  // ccache may stand in for the compiler. It must keep nothing, and yet stops without a HOME.
  command.environment.insert({{"CCACHE_DISABLE", "1"}, {"HOME", "/nonexistent"}});
  for (char** entry = environ; *entry != nullptr; ++entry) {
    const std::string_view setting = *entry;
    const std::string_view name = setting.substr(0, setting.find('='));
    const auto begins_name = [&](const char* start) { return name.starts_with(start); };
    const bool wanted = std::ranges::count(search_variables, name) > 0 ||
                        std::ranges::any_of(driver_variables, begins_name);
    if (wanted && name.size() < setting.size())
      command.environment.emplace(name, setting.substr(name.size() + 1));
  }
}

}  // namespace dojo::grading
