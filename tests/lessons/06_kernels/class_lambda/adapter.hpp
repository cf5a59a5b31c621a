#pragma once
#include <dojo/backend.hpp>
#include <vector>

namespace answer {

void remove_offset(Kokkos::View<double*, dojo::Exec> readings, double offset);
void apply_gains(Kokkos::View<double*, dojo::Exec> readings, double offset,
                 const std::vector<double>& gains);

}  // namespace answer
