#include "adapter.hpp"

#include <monte_carlo_pi.hpp>

namespace answer {

double monte_carlo_pi(int players, int darts_each, std::uint64_t seed) {
  return ::monte_carlo_pi<dojo::Exec>(players, darts_each, seed);
}

}  // namespace answer
