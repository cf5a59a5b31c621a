#pragma once
#include <dojo/backend.hpp>
#include <vector>

namespace answer {

using RowMajor = Kokkos::View<double**, Kokkos::LayoutRight, dojo::Exec>;

std::vector<double> column_transfer(RowMajor matrix, int j);

}  // namespace answer
