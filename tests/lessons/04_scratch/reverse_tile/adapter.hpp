#pragma once
#include <dojo/backend.hpp>

namespace answer {

void reverse_tile(Kokkos::View<double*, dojo::Exec> values, int tile_size);

}  // namespace answer
