#include "adapter.hpp"

#include <overlap.hpp>

namespace answer {

std::vector<double> square_in_chunks(const std::vector<double>& values, int chunk_size) {
  return ::square_in_chunks<dojo::Exec, dojo::PinnedSpace>(values, chunk_size);
}

}  // namespace answer
