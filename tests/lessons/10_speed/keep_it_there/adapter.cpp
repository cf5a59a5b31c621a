#include "adapter.hpp"

#include <keep_it_there.hpp>

namespace answer {

void smooth(std::vector<double>& values, int steps) { ::smooth<dojo::Exec>(values, steps); }

}  // namespace answer
