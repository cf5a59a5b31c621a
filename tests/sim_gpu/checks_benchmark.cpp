// What each exercise's checks cost on SimGpu, with the reference solution.
//
//   sim_gpu_check_cost BUILD/bin
#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <chrono>
#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <string>
#include <vector>

namespace {

struct Cost {
  double wall_seconds = 0;
  double cpu_seconds = 0;
  double megabytes = 0;
  bool has_passed = false;
};

double seconds_of(timeval time) {
  return static_cast<double>(time.tv_sec) + (1e-6 * static_cast<double>(time.tv_usec));
}

Cost run(const std::filesystem::path& program) {
  const auto start = std::chrono::steady_clock::now();
  const pid_t child = fork();
  if (child == 0) {
    const int nowhere = open("/dev/null", O_WRONLY);
    dup2(nowhere, STDOUT_FILENO);
    dup2(nowhere, STDERR_FILENO);
    execl(program.c_str(), program.c_str(), nullptr);
    _exit(127);
  }
  int status = -1;
  rusage usage{};
  wait4(child, &status, 0, &usage);
  const std::chrono::duration<double> wall = std::chrono::steady_clock::now() - start;
  return {wall.count(), seconds_of(usage.ru_utime) + seconds_of(usage.ru_stime),
          static_cast<double>(usage.ru_maxrss) / 1024, status == 0};
}

void print_row(const std::string& name, const Cost& cost) {
  std::printf("%-28s %8.3f %8.3f %8.1f%s\n", name.c_str(), cost.wall_seconds, cost.cpu_seconds,
              cost.megabytes, cost.has_passed ? "" : "  failed");
}

/// Returns the value at @p place among the sorted values of each column.
Cost column_values(std::vector<Cost> costs, std::size_t place) {
  Cost result{.has_passed = true};
  for (const auto column : {&Cost::wall_seconds, &Cost::cpu_seconds, &Cost::megabytes}) {
    std::ranges::sort(costs, {}, column);
    result.*column = costs[place].*column;
  }
  return result;
}

}  // namespace

int main(int argc, char** argv) {
  std::vector<std::filesystem::path> programs;
  std::error_code error;
  for (const auto& entry : std::filesystem::directory_iterator(argc == 2 ? argv[1] : "", error)) {
    const std::string name = entry.path().filename();
    const bool is_exercise = name != "conformance_SimGpu" && name != "check_library_SimGpu" &&
                             !name.starts_with("example_");
    if (name.ends_with("_SimGpu") && is_exercise) programs.push_back(entry);
  }
  if (programs.empty()) {
    std::fputs("usage: sim_gpu_check_cost BUILD/bin, where the exercises have been built\n",
               stderr);
    return 2;
  }
  std::ranges::sort(programs);

  // As in the course's own runs, idle host threads sleep.
  setenv("OMP_WAIT_POLICY", "passive", 0);
  std::printf("%-28s %8s %8s %8s\n", "exercise", "wall s", "CPU s", "peak MB");
  std::vector<Cost> costs;
  for (const auto& program : programs)
    print_row(program.filename(), costs.emplace_back(run(program)));
  print_row("median of " + std::to_string(costs.size()), column_values(costs, costs.size() / 2));
  print_row("largest", column_values(costs, costs.size() - 1));
  std::puts("The target for the median is under 0.5 s and 300 MB.");
  return std::ranges::all_of(costs, &Cost::has_passed) ? 0 : 1;
}
