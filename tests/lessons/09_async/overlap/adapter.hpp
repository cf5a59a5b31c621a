#pragma once
#include <dojo/backend.hpp>
#include <vector>

namespace answer {

std::vector<double> square_in_chunks(const std::vector<double>& values, int chunk_size);

}  // namespace answer
