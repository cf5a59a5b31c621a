// Makes the code that follows see the opposite build: each of Serial, OpenMP and Cuda that this
// Kokkos has seems absent, and each that it lacks seems present. With the real build beside it,
// every branch of an answer is compiled once and left out once, whatever is installed.
//
// The stand-ins only carry names and types; no kernel runs on them.
#pragma once
#include <Kokkos_Core.hpp>

namespace Kokkos {

#ifdef KOKKOS_ENABLE_SERIAL
#undef KOKKOS_ENABLE_SERIAL
#else
#define KOKKOS_ENABLE_SERIAL
class Serial : public DefaultHostExecutionSpace {
 public:
  using execution_space = Serial;
  static const char* name() { return "Serial"; }
};
#endif

#ifdef KOKKOS_ENABLE_OPENMP
#undef KOKKOS_ENABLE_OPENMP
#else
#define KOKKOS_ENABLE_OPENMP
class OpenMP : public DefaultHostExecutionSpace {
 public:
  using execution_space = OpenMP;
  static const char* name() { return "OpenMP"; }
};
#endif

#ifdef KOKKOS_ENABLE_CUDA
#undef KOKKOS_ENABLE_CUDA
#else
#define KOKKOS_ENABLE_CUDA
class CudaSpace {
 public:
  using memory_space = CudaSpace;
  static const char* name() { return "Cuda"; }
};
class Cuda : public DefaultHostExecutionSpace {
 public:
  using execution_space = Cuda;
  using memory_space = CudaSpace;
  struct device_type {
    using execution_space = Cuda;
    using memory_space = CudaSpace;
  };
  static const char* name() { return "Cuda"; }
};
#endif

}  // namespace Kokkos
