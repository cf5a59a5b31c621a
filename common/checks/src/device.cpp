#include "device.hpp"

#include <Kokkos_Core.hpp>

namespace dojo::check {

std::string missing_device() {
  std::string problem;
#if defined(KOKKOS_ENABLE_CUDA)
  int count = 0;
  const cudaError_t status = cudaGetDeviceCount(&count);
  if (status != cudaSuccess || count == 0)
    problem = std::string("CUDA says: ") + cudaGetErrorString(status);
#elif defined(KOKKOS_ENABLE_HIP)
  int count = 0;
  const hipError_t status = hipGetDeviceCount(&count);
  if (status != hipSuccess || count == 0)
    problem = std::string("HIP says: ") + hipGetErrorString(status);
#elif defined(KOKKOS_ENABLE_SYCL)
  if (sycl::device::get_devices().empty()) problem = "SYCL lists no device";
#endif
  if (problem.empty()) return problem;
  return "This Kokkos was built for a GPU, and starts none of its backends without one. " +
         problem + ".";
}

}  // namespace dojo::check
