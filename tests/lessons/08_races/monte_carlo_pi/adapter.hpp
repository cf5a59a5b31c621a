#pragma once
#include <cstdint>
#include <dojo/backend.hpp>

namespace answer {

double monte_carlo_pi(int players, int darts_each, std::uint64_t seed);

}  // namespace answer
