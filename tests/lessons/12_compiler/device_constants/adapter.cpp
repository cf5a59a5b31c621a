#include "adapter.hpp"

#include <device_constants.hpp>

namespace answer {

void blur(Kokkos::View<const double*, dojo::Exec> image,
          Kokkos::View<double*, dojo::Exec> blurred) {
  ::blur<dojo::Exec>(image, blurred);
}

}  // namespace answer
