/// @file
/// The application that owns a queue. On a GPU backend it uses the vendor's API, and no Kokkos.
#pragma once
#include <stdexcept>
#include <vector>

#include "../shared.hpp"
#include "adapter.hpp"

namespace answer {

/// Each has a handle, tells whether an instance works on it, queues copies between the device and
/// pinned memory, and waits for them.
template <class Space>
struct Caller {
  Space handle = new_instance();

  [[nodiscard]] bool is_behind(const Space& exec) const { return exec == handle; }
  void upload(double* to, const double* from, int n) const {
    Kokkos::deep_copy(handle, Kokkos::View<double*, Space>(to, n),
                      Kokkos::View<const double*, dojo::PinnedSpace>(from, n));
  }
  void download(double* to, const double* from, int n) const {
    Kokkos::deep_copy(handle, Kokkos::View<double*, dojo::PinnedSpace>(to, n),
                      Kokkos::View<const double*, Space>(from, n));
  }
  void wait() const { handle.fence("caller"); }
};

#ifdef KOKKOS_ENABLE_CUDA
template <>
struct Caller<Kokkos::Cuda> {
  cudaStream_t handle{};

  // A blocking stream would be ordered with the default one, and hide mistakes.
  Caller() { demand(cudaStreamCreateWithFlags(&handle, cudaStreamNonBlocking)); }
  Caller(const Caller&) = delete;
  Caller& operator=(const Caller&) = delete;
  ~Caller() { cudaStreamDestroy(handle); }

  static void demand(cudaError_t status) {
    if (status != cudaSuccess) throw std::runtime_error(cudaGetErrorString(status));
  }
  [[nodiscard]] bool is_behind(const Kokkos::Cuda& exec) const {
    return exec.cuda_stream() == handle;
  }
  void upload(double* to, const double* from, int n) const {
    demand(cudaMemcpyAsync(to, from, n * sizeof(double), cudaMemcpyDefault, handle));
  }
  void download(double* to, const double* from, int n) const { upload(to, from, n); }
  void wait() const { demand(cudaStreamSynchronize(handle)); }
};
#endif

#ifdef KOKKOS_ENABLE_HIP
template <>
struct Caller<Kokkos::HIP> {
  hipStream_t handle{};

  Caller() { demand(hipStreamCreateWithFlags(&handle, hipStreamNonBlocking)); }
  Caller(const Caller&) = delete;
  Caller& operator=(const Caller&) = delete;
  ~Caller() { static_cast<void>(hipStreamDestroy(handle)); }

  static void demand(hipError_t status) {
    if (status != hipSuccess) throw std::runtime_error(hipGetErrorString(status));
  }
  [[nodiscard]] bool is_behind(const Kokkos::HIP& exec) const {
    return exec.hip_stream() == handle;
  }
  void upload(double* to, const double* from, int n) const {
    demand(hipMemcpyAsync(to, from, n * sizeof(double), hipMemcpyDefault, handle));
  }
  void download(double* to, const double* from, int n) const { upload(to, from, n); }
  void wait() const { demand(hipStreamSynchronize(handle)); }
};
#endif

#ifdef KOKKOS_ENABLE_SYCL
template <>
struct Caller<Kokkos::SYCL> {
  // Device memory belongs to a context, so the queue shares the one in which Kokkos allocates.
  mutable sycl::queue handle{Kokkos::SYCL().sycl_queue().get_context(),
                             Kokkos::SYCL().sycl_queue().get_device(),
                             sycl::property::queue::in_order()};

  [[nodiscard]] bool is_behind(const Kokkos::SYCL& exec) const {
    return exec.sycl_queue() == handle;
  }
  void upload(double* to, const double* from, int n) const {
    handle.memcpy(to, from, n * sizeof(double));
  }
  void download(double* to, const double* from, int n) const { upload(to, from, n); }
  void wait() const { handle.wait_and_throw(); }
};
#endif

}  // namespace answer
