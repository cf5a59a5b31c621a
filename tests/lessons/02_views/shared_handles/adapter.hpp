#pragma once
#include <dojo/backend.hpp>

namespace answer {

using Numbers = Kokkos::View<double*, dojo::Exec>;

/// What `read_only` returned.
struct Reader {
  bool elements_are_const;
  Kokkos::View<const double*, dojo::Exec> view;
};

Numbers back_up(Numbers values);
void restore(Numbers values, Numbers backup);
Reader read_only(Numbers values);

}  // namespace answer
