#include "adapter.hpp"

#include <many_at_once.hpp>

namespace answer {

Figures summarise(Kokkos::View<const double*, dojo::Exec> values) {
  const auto summary = ::summarise<dojo::Exec>(values);
  return {summary.lowest, summary.highest, summary.sum, summary.negatives};
}

}  // namespace answer
