// As much of Kokkos as the cases use, with the execution spaces that its CUDA backend gives each
// layer between a launch and a kernel's body. nvcc reads this in a second, and Kokkos in twenty.
#pragma once

#include <cassert>
#include <cmath>
#include <cstdio>

#define KOKKOS_ENABLE_CUDA
#define KOKKOS_FUNCTION __device__ __host__
#define KOKKOS_INLINE_FUNCTION __device__ __host__ inline
#define KOKKOS_FORCEINLINE_FUNCTION __device__ __host__ __forceinline__
#define KOKKOS_DEFAULTED_FUNCTION
#define KOKKOS_LAMBDA [=] __host__ __device__
#define KOKKOS_CLASS_LAMBDA [ =, *this ] __host__ __device__

#define STRIP_PARENTHESES(...) __VA_ARGS__
#ifdef __CUDA_ARCH__
#define KOKKOS_IF_ON_DEVICE(CODE) {STRIP_PARENTHESES CODE}
#define KOKKOS_IF_ON_HOST(CODE) \
  {                             \
  }
#else
#define KOKKOS_IF_ON_DEVICE(CODE) \
  {                               \
  }
#define KOKKOS_IF_ON_HOST(CODE) {STRIP_PARENTHESES CODE}
#endif

namespace Kokkos {

struct DefaultExecutionSpace {};
struct DefaultHostExecutionSpace {};

template <class Space = DefaultExecutionSpace, class Tag = void>
struct RangePolicy {
  RangePolicy(int /*begin*/, int /*end*/) {}
};

template <class Pointer>
struct View {
  View() = default;
  View(const char* /*label*/, int /*extent*/);
  KOKKOS_FUNCTION auto& operator()(int i) const { return elements[i]; }
  Pointer elements = nullptr;
};

void fence();

template <class T>
KOKKOS_FUNCTION constexpr const T& min(const T& a, const T& b) {
  return b < a ? b : a;
}

template <class Tag, class Functor>
struct Driver {
  __device__ void operator()(int i) const {
    if constexpr (__is_same(Tag, void)) {
      functor(i);
    } else {
      functor(Tag{}, i);
    }
  }
  Functor functor;
};

template <class Driver>
__global__ void launch(const __grid_constant__ Driver driver) {
  driver(threadIdx.x);
}

template <class Space, class Tag, class Functor>
void parallel_for(RangePolicy<Space, Tag> /*policy*/, const Functor& functor) {
  if constexpr (__is_same(Space, DefaultExecutionSpace)) {
    launch<<<1, 1>>>(Driver<Tag, Functor>{functor});
  } else if constexpr (__is_same(Tag, void)) {
    functor(0);
  } else {
    functor(Tag{}, 0);
  }
}

template <class Functor>
void parallel_for(int count, const Functor& functor) {
  parallel_for(RangePolicy<>(0, count), functor);
}

}  // namespace Kokkos
