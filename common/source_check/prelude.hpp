/// @file
/// Comes before every file that is checked, precompiled. It gives Kokkos's macros marks that stay
/// in the syntax tree, where CUDA's `__host__ __device__` would stand.
#pragma once
#pragma GCC system_header

/// @cond
#define DOJO_FUNCTION_MARK __attribute__((annotate("dojo_both_sides")))
#define DOJO_LAMBDA_MARK [[clang::annotate("dojo_both_sides")]]
#define KOKKOS_IMPL_FUNCTION DOJO_FUNCTION_MARK
#define KOKKOS_IMPL_INLINE_FUNCTION KOKKOS_IMPL_FUNCTION inline
#define KOKKOS_IMPL_FORCEINLINE_FUNCTION KOKKOS_IMPL_FUNCTION inline
#define KOKKOS_IMPL_RELOCATABLE_FUNCTION \
  KOKKOS_IMPL_FUNCTION __attribute__((annotate("dojo_relocatable")))
#define KOKKOS_IMPL_DEVICE_FUNCTION KOKKOS_IMPL_FUNCTION __attribute__((annotate("dojo_entry")))
#define KOKKOS_LAMBDA [=] DOJO_LAMBDA_MARK
#define KOKKOS_CLASS_LAMBDA [ =, *this ] DOJO_LAMBDA_MARK
/// @endcond

// Clang's omp.h would bring the global overloads of abs, which GCC's does not.
#if defined(_OPENMP) && __has_include(<omp.h>)
#define _GLIBCXX_INCLUDE_NEXT_C_HEADERS
#include <omp.h>
#undef _GLIBCXX_INCLUDE_NEXT_C_HEADERS
#endif

#include <Kokkos_Core.hpp>

/// @cond
// What nearly every file instantiates is then precompiled too.
namespace dojo::source {

template <class... Space>
void warm_up() {
  const Kokkos::View<double*, Space...> values("values", 1);
  const Kokkos::View<const double*, Space...> constants = values;
  const Kokkos::View<int*, Space...> integers("integers", 1);
  const Kokkos::View<double**, Space...> matrix("matrix", 1, 1);
  Kokkos::deep_copy(Kokkos::create_mirror_view(values), constants);
  double total = 0;
  Kokkos::parallel_for(1, KOKKOS_LAMBDA(int i) { values(i) = matrix(i, i) + integers(i); });
  Kokkos::parallel_reduce(
      "", Kokkos::RangePolicy<Space...>(0, 1),
      KOKKOS_LAMBDA(int i, double& sum) { sum += constants(i); }, total);
  using Teams = Kokkos::TeamPolicy<Space...>;
  Kokkos::parallel_for("", Teams(1, Kokkos::AUTO),
                       KOKKOS_LAMBDA(const typename Teams::member_type&){});
}

inline void warm_up_both() {
  warm_up<>();
  warm_up<Kokkos::DefaultExecutionSpace>();
}

}  // namespace dojo::source
/// @endcond
