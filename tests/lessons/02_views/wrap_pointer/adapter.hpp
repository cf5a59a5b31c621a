#pragma once
#include <dojo/backend.hpp>

namespace answer {

/// Facts about a View of whatever type the answer chose.
struct Wrapped {
  bool is_writable_matrix;
  bool in_given_memory;
  Kokkos::View<double**, Kokkos::LayoutStride, dojo::Memory> view;  ///< Only if both hold.
};

Wrapped wrap_pointer(double* data, int rows, int columns);

}  // namespace answer
