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
    Kokkos::View<const double**, Kokkos::LayoutRight, ExecSpace> matrix, /*maybe_unused*/ int j) {
  std::vector<double> result(matrix.extent(0));
  // STUB:   // TODO: pack the column on the device, then bring it over (about 5 lines).
  // BEGIN SOLUTION
  // The column has gaps. Within one space deep_copy closes them with a kernel; between two it
  // cannot.
  const auto column = Kokkos::subview(matrix, Kokkos::ALL, j);
  const Kokkos::View<double*, ExecSpace> packed(
      Kokkos::view_alloc(Kokkos::WithoutInitializing, "packed"), result.size());
  Kokkos::deep_copy(packed, column);

  // Now it is one run of bytes, which can go straight into the vector.
  const Kokkos::View<double*, Kokkos::HostSpace> host(result.data(), result.size());
  Kokkos::deep_copy(host, packed);
  // END SOLUTION
  return result;
}
