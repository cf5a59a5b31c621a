/// @file
/// The transpose by cuBLAS's `geam`, as a yardstick for `dojo bench` on CUDA.
#pragma once
#include <cublas_v2.h>

#include <Kokkos_Core.hpp>
#include <stdexcept>
#include <string>

inline void throw_if_failed(cublasStatus_t status) {
  if (status != CUBLAS_STATUS_SUCCESS)
    throw std::runtime_error("cuBLAS failed with status " + std::to_string(status));
}

inline cublasHandle_t open_cublas() {
  cublasHandle_t handle = nullptr;
  throw_if_failed(cublasCreate(&handle));
  Kokkos::push_finalize_hook([handle] { cublasDestroy(handle); });
  throw_if_failed(cublasSetStream(handle, Kokkos::Cuda().cuda_stream()));
  return handle;
}

template <class ExecSpace>
void transpose(Kokkos::View<const double**, Kokkos::LayoutRight, ExecSpace> in,
               Kokkos::View<double**, Kokkos::LayoutRight, ExecSpace> out) {
  // The first call is not timed.
  static const cublasHandle_t handle = open_cublas();
  const int rows = in.extent_int(0);
  const int columns = in.extent_int(1);
  const double one = 1;
  const double zero = 0;
  // To cuBLAS, which is column-major, `in` is columns by rows and `out` is rows by columns.
  // It computes out = 1 * in^T + 0 * out, and does not read a matrix whose factor is zero.
  throw_if_failed(cublasDgeam(handle, CUBLAS_OP_T, CUBLAS_OP_N, rows, columns, &one, in.data(),
                              columns, &zero, out.data(), rows, out.data(), rows));
}
