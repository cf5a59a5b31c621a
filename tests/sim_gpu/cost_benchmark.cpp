// SimGpu's time and memory over those of the same program on one host thread at -O2.
//
//   sim_gpu_cost [ELEMENTS...]
//
// Each measurement is a fresh process. The two sides take turns, since a machine's speed drifts.
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <vector>

namespace {

struct Cost {
  double seconds = 0;
  double megabytes = 0;
  double result = 0;
};

Cost measure(const char* program, const char* workload, const std::string& size) {
  std::FILE* output = std::tmpfile();
  std::fflush(stdout);
  if (fork() == 0) {
    dup2(fileno(output), STDOUT_FILENO);
    execl(program, program, workload, size.c_str(), nullptr);
    _exit(1);
  }
  int status = 0;
  rusage usage{};
  wait3(&status, 0, &usage);
  Cost cost{.megabytes = static_cast<double>(usage.ru_maxrss) / 1024};
  if (status != 0 || std::fseek(output, 0, SEEK_SET) != 0 ||
      std::fscanf(output, "%lf %lf", &cost.seconds, &cost.result) != 2) {
    std::fprintf(stderr, "%s %s %s failed.\n", program, workload, size.c_str());
    _exit(1);
  }
  std::fclose(output);
  return cost;
}

}  // namespace

int main(int argc, char** argv) {
  std::vector<std::string> sizes(argv + 1, argv + argc);
  if (sizes.empty()) sizes = {"1000000", "10000000"};
  std::printf("%-8s %9s %8s %9s %6s %8s %10s %6s\n", "program", "elements", "host s", "SimGpu s",
              "ratio", "host MB", "SimGpu MB", "ratio");
  for (const char* workload : {"axpy", "stencil", "product"}) {
    for (const std::string& size : sizes) {
      std::array<Cost, 3> on_host;
      std::array<Cost, 3> simulated;
      for (std::size_t round = 0; round < on_host.size(); ++round) {
        on_host[round] = measure(WORKLOAD_ON_HOST, workload, size);
        simulated[round] = measure(WORKLOAD_ON_SIM_GPU, workload, size);
      }
      std::ranges::sort(on_host, {}, &Cost::seconds);
      std::ranges::sort(simulated, {}, &Cost::seconds);
      const Cost& host = on_host[1];
      const Cost& sim = simulated[1];
      if (host.result != sim.result) {
        std::fprintf(stderr, "%s gives %f on the host and %f on SimGpu.\n", workload, host.result,
                     sim.result);
        return 1;
      }
      std::printf("%-8s %9s %8.3f %9.2f %6.0f %8.0f %10.0f %6.1f\n", workload, size.c_str(),
                  host.seconds, sim.seconds, sim.seconds / host.seconds, host.megabytes,
                  sim.megabytes, sim.megabytes / host.megabytes);
    }
  }
}
