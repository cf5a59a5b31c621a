#pragma once
#include <dojo/backend.hpp>
#include <vector>

namespace answer {

std::vector<double> download(Kokkos::View<const double*, dojo::Exec> values);

}  // namespace answer
