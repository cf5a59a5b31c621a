#pragma once
#include <dojo/backend.hpp>

namespace answer {

struct Smallest {
  double value;
  int index;
};

Smallest min_location(Kokkos::View<const double*, dojo::Exec> values);

}  // namespace answer
