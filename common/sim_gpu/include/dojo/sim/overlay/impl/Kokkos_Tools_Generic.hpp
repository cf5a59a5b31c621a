/// @file
/// Tells SimGpu each kernel's label, which Kokkos shows to tools but not to backends.
#pragma once
#pragma GCC system_header

#define begin_parallel_for kokkos_begin_parallel_for
#define begin_parallel_reduce kokkos_begin_parallel_reduce
#define begin_parallel_scan kokkos_begin_parallel_scan
#include_next <impl/Kokkos_Tools_Generic.hpp>
#undef begin_parallel_for
#undef begin_parallel_reduce
#undef begin_parallel_scan

#include <dojo/sim/view_hooks.hpp>

namespace Kokkos::Tools::Impl {

/// Whether a policy runs on SimGpu.
template <class Policy>
inline constexpr bool is_simulated = std::is_same_v<typename Policy::execution_space, dojo::SimGpu>;

/// Announces a `parallel_for`.
template <class Policy, class Functor>
auto begin_parallel_for(const Policy& policy, Functor& functor, const std::string& label,
                        std::uint64_t& id) {
  dojo::sim::detail::announce_kernel(label.c_str(), is_simulated<Policy>);
  return kokkos_begin_parallel_for(policy, functor, label, id);
}

/// Announces a `parallel_reduce`.
template <class Reducer, class Policy, class Functor>
auto begin_parallel_reduce(const Policy& policy, Functor& functor, const std::string& label,
                           std::uint64_t& id) {
  dojo::sim::detail::announce_kernel(label.c_str(), is_simulated<Policy>);
  return kokkos_begin_parallel_reduce<Reducer>(policy, functor, label, id);
}

/// Announces a `parallel_scan`.
template <class Policy, class Functor>
auto begin_parallel_scan(const Policy& policy, Functor& functor, const std::string& label,
                         std::uint64_t& id) {
  dojo::sim::detail::announce_kernel(label.c_str(), is_simulated<Policy>);
  return kokkos_begin_parallel_scan(policy, functor, label, id);
}

}  // namespace Kokkos::Tools::Impl
