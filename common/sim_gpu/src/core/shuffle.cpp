#include "core/shuffle.hpp"

#include <unistd.h>

#include <charconv>
#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace dojo::sim::detail {
namespace {

std::uint64_t read_seed() {
  const char* setting = std::getenv("DOJO_SIM_SEED");
  if (setting == nullptr || *setting == '\0') return 1;
  const std::string_view digits = setting;
  std::uint64_t value = 0;
  const auto [end, error] = std::from_chars(digits.begin(), digits.end(), value);
  if (error != std::errc() || end != digits.end()) {
    std::fprintf(stderr, "SimGpu: DOJO_SIM_SEED must be a whole number from 0 up, not \"%s\".\n",
                 setting);
    _exit(2);
  }
  return value;
}

}  // namespace

std::uint64_t seed() {
  static const std::uint64_t value = read_seed();
  return value;
}

}  // namespace dojo::sim::detail
