#pragma once
#include <dojo/backend.hpp>

namespace answer {

struct Figures {
  double lowest;
  double highest;
  double sum;
  int negatives;
};

Figures summarise(Kokkos::View<const double*, dojo::Exec> values);

}  // namespace answer
