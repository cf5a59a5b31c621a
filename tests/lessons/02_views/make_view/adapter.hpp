#pragma once
#include <cstddef>
#include <dojo/backend.hpp>
#include <string>

namespace answer {

/// Facts about a View of whatever type the answer chose.
struct MadeView {
  std::size_t rank;
  std::size_t run_time_extents;
  bool holds_doubles;
  bool in_given_memory;
  std::string label;
  Kokkos::View<double**, Kokkos::LayoutStride, dojo::Memory> view;  ///< Only if its type fits.
};

MadeView make_grid(const std::string& label, int rows, int columns);
MadeView make_positions(const std::string& label, int particles);

}  // namespace answer
