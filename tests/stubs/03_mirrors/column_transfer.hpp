/// @file
/// Bring home a slice whose elements are not neighbours.
#pragma once
#include <Kokkos_Core.hpp>
#include <vector>

/// Returns column @p j of @p matrix, which is stored row after row and stays as it is.
///
/// The matrix is large: only that column may cross to the host, in one transfer.
template <class ExecSpace>
std::vector<double> column_transfer(
    Kokkos::View<const double**, Kokkos::LayoutRight, ExecSpace> matrix, [[maybe_unused]] int j) {
  std::vector<double> result(matrix.extent(0));
  // TODO: pack the column on the device, then bring it over (about 5 lines).
  return result;
}
