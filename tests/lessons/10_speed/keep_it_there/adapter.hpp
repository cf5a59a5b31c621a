#pragma once
#include <dojo/backend.hpp>
#include <vector>

namespace answer {

void smooth(std::vector<double>& values, int steps);

}  // namespace answer
