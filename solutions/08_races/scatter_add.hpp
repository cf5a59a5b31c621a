/// @file
/// Add into shared elements in the way that suits the backend.
#pragma once
#include <Kokkos_Core.hpp>
#include <Kokkos_ScatterView.hpp>

/// Moves water through pipes: pipe p takes amounts(p) out of tank from(p) and adds it to tank
/// to(p).
///
/// @p levels holds the water in each tank, before and after. Many pipes meet at one tank. Use a
/// kernel on ExecSpace and a ScatterView, so that the threads of a CPU each add into their own
/// copy.
template <class ExecSpace>
void scatter_add(/*maybe_unused*/ Kokkos::View<const int*, ExecSpace> from,
                 /*maybe_unused*/ Kokkos::View<const int*, ExecSpace> to,
                 /*maybe_unused*/ Kokkos::View<const double*, ExecSpace> amounts,
                 /*maybe_unused*/ Kokkos::View<double*, ExecSpace> levels) {
  // STUB:   // TODO: make a ScatterView, add through it, and collect the result (about 8 lines).
  // BEGIN SOLUTION
  // On a GPU this is `levels` itself, updated with atomics. On OpenMP it is a zeroed copy per
  // thread.
  auto scatter = Kokkos::Experimental::create_scatter_view(levels);
  Kokkos::parallel_for(
      "scatter_add", Kokkos::RangePolicy<ExecSpace>(0, amounts.size()), KOKKOS_LAMBDA(const int p) {
        auto tanks = scatter.access();
        tanks(from(p)) -= amounts(p);
        tanks(to(p)) += amounts(p);
      });
  // Adds the copies to `levels`. Where there are none, it does nothing.
  Kokkos::Experimental::contribute(levels, scatter);
  // END SOLUTION
}
