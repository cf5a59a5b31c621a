#pragma once
#include <dojo/backend.hpp>
#include <functional>

namespace answer {

/// A table of the answer's own type, whatever its layout.
struct AnyTable {
  Kokkos::View<double**, Kokkos::LayoutStride, dojo::Exec> elements;
  /// Calls the answer's row_norms() on this table.
  std::function<void(Kokkos::View<double*, dojo::Exec>)> row_norms;
};

AnyTable make_table(int rows, int columns);

}  // namespace answer
