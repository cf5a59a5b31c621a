#include "adapter.hpp"

#include <compact.hpp>

namespace answer {

Kokkos::View<double*, dojo::Exec> compact(Kokkos::View<const double*, dojo::Exec> values,
                                          double threshold) {
  return ::compact<dojo::Exec>(values, threshold);
}

}  // namespace answer
