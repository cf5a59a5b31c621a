/// @file
/// Makes a ScatterView on SimGpu use atomics on one copy, as on a GPU.
#pragma once
#pragma GCC system_header

#include_next <Kokkos_ScatterView.hpp>

/// @cond
template <>
struct Kokkos::Impl::Experimental::DefaultDuplication<dojo::SimGpu> {
  using type = Kokkos::Experimental::ScatterNonDuplicated;
};

template <class Duplication>
struct Kokkos::Impl::Experimental::DefaultContribution<dojo::SimGpu, Duplication> {
  using type = Kokkos::Experimental::ScatterAtomic;
};
/// @endcond
