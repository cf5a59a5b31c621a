#include "adapter.hpp"

#include <reverse_tile.hpp>

void answer::reverse_tile(Kokkos::View<double*, dojo::Exec> values, int tile_size) {
  ::reverse_tile<dojo::Exec>(values, tile_size);
}
