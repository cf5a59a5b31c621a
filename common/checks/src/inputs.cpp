#include <cstdlib>
#include <dojo/checks/inputs.hpp>
#include <random>

namespace dojo::check {
namespace {

std::mt19937_64& input_engine() {
  static std::mt19937_64 engine;
  return engine;
}

}  // namespace

void restart_inputs(std::uint64_t seed, std::string_view check_name) {
  for (const char letter : check_name)
    seed = seed * 1099511628211U + static_cast<unsigned char>(letter);
  input_engine().seed(seed);
}

// The standard distributions differ between libraries, and a seed must give the same grade
// anywhere.
int random_int(int low, int high) {
  const auto choices = static_cast<std::uint64_t>(std::int64_t{high} - low + 1);
  return static_cast<int>(low + static_cast<std::int64_t>(input_engine()() % choices));
}

std::vector<int> random_ints(std::size_t count, int low, int high) {
  std::vector<int> values(count);
  for (int& value : values) value = random_int(low, high);
  return values;
}

double random_double() {
  int eighths = 0;
  while (eighths == 0 || std::abs(eighths) == 8) eighths = random_int(-800, 800);
  return eighths / 8.0;
}

std::vector<double> random_doubles(std::size_t count) {
  std::vector<double> values(count);
  for (double& value : values) value = random_double();
  return values;
}

std::vector<double> fine_doubles(std::size_t count) {
  std::vector<double> values = random_doubles(count);
  for (double& value : values) value += 0x1p-22;
  return values;
}

}  // namespace dojo::check
