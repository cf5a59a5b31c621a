#pragma once
#include <dojo/backend.hpp>
#include <vector>

namespace answer {

Kokkos::View<double*, dojo::Exec> upload(const std::vector<double>& values);

}  // namespace answer
