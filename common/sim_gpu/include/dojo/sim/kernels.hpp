/// @file
/// `parallel_for`, `parallel_reduce` and `parallel_scan` on SimGpu.
///
/// These templates only erase the types of the functor and the reducer. The compiled library
/// decides when and in which order they are called. The source check takes the functions that are
/// marked `KOKKOS_IMPL_DEVICE_FUNCTION` for the places where the device starts.
#pragma once

#include <KokkosExp_MDRangePolicy.hpp>
#include <Kokkos_Parallel.hpp>
#include <dojo/sim/team_policy.hpp>
#include <utility>

namespace dojo::sim::detail {

/// Matches `Kokkos::TeamPolicy`.
template <class Policy>
concept HasTeams = std::is_base_of_v<TeamSizes, Policy>;

/// Matches `Kokkos::MDRangePolicy`.
template <class Policy>
concept HasTiles = requires(const Policy& policy) { policy.m_tile; };

/// Matches `Kokkos::RangePolicy`.
template <class Policy>
concept HasRange = requires(const Policy& policy) { policy.end() - policy.begin(); };

/// How many indices a functor takes under @p Policy.
template <class Policy>
inline constexpr std::size_t index_count = 1;

/// One per dimension of an MDRange.
template <HasTiles Policy>
inline constexpr std::size_t index_count<Policy> = Policy::rank;

/// See Launch::count_views.
bool count_views(bool counts);

/// Returns a launch with everything that @p policy says.
template <class Policy>
Launch describe(const Policy& policy) {
  static_assert(HasTeams<Policy> || HasTiles<Policy> || HasRange<Policy>,
                "SimGpu runs RangePolicy, MDRangePolicy and TeamPolicy, and no other policy.");
  using Hints = Kokkos::Experimental::WorkItemProperty;
  Launch kernel;
  kernel.instance = policy.space().impl_queue();
  kernel.count_views = count_views;
  kernel.has_newer_limits = KOKKOS_VERSION >= 50200;
  kernel.max_threads = Policy::launch_bounds::maxTperB;
  kernel.is_light_weight =
      (Policy::work_item_property::value & Hints::HintLightWeight_t::value) != 0;
  if constexpr (HasTeams<Policy>) {
    kernel.policy = PolicyKind::team;
    kernel.teams = policy.impl_shape();
  } else if constexpr (HasTiles<Policy>) {
    kernel.policy = PolicyKind::md_range;
    kernel.indices.rank = Policy::rank;
    kernel.indices.first_index_fastest = Policy::inner_direction != Kokkos::Iterate::Right;
    for (int k = 0; k < Policy::rank; ++k) {
      kernel.indices.lower[k] = policy.m_lower[k];
      kernel.indices.upper[k] = policy.m_upper[k];
      kernel.indices.tile[k] = policy.impl_tune_tile_size() ? 0 : policy.m_tile[k];
    }
  } else if constexpr (HasRange<Policy>) {
    kernel.indices.lower[0] = static_cast<std::int64_t>(policy.begin());
    kernel.indices.upper[0] = static_cast<std::int64_t>(policy.end());
  }
  return kernel;
}

/// Calls @p functor with the policy's tag, the item's indices or team, and then @p rest.
template <class Policy, std::size_t... Dimensions, class Functor, class... Rest>
void call_functor(std::index_sequence<Dimensions...> /*dimensions*/, const Functor& functor,
                  const WorkItem& item, Rest&&... rest) {
  using Tag = typename Policy::work_tag;
  if constexpr (HasTeams<Policy>) {
    TeamMember member(item);
    if constexpr (std::is_void_v<Tag>) {
      functor(member, rest...);
    } else {
      functor(Tag{}, member, rest...);
    }
  } else {
    using Index = typename Policy::index_type;
    if constexpr (std::is_void_v<Tag>) {
      functor(static_cast<Index>(item.index[Dimensions])..., rest...);
    } else {
      functor(Tag{}, static_cast<Index>(item.index[Dimensions])..., rest...);
    }
  }
}

/// A reduction or a scan. @p Closure holds the functor and its reducer.
template <class Closure, class Policy, Pattern Kind>
class CombiningKernel {
 public:
  /// A kernel whose total, if any, goes to @p result.
  CombiningKernel(const Closure& closure, const Policy& policy, void* result, bool is_on_device)
      : closure_(closure), kernel_(describe(policy)) {
    static_assert(Kind != Pattern::scan || !(HasTeams<Policy> || HasTiles<Policy>),
                  "parallel_scan takes a RangePolicy, on SimGpu as on a GPU.");
    if constexpr (HasTeams<Policy>) {
      kernel_.teams =
          with_functor_scratch(kernel_.teams, closure.get_functor(), kernel_.max_threads);
    }
    kernel_.pattern = Kind;
    kernel_.closure_bytes = sizeof(Closure);
    kernel_.body = body;
    kernel_.reducer = {closure.get_reducer().value_size(), init, join, finish};
    kernel_.reduces_array = Closure::reducer_type::static_value_size() == 0;
    kernel_.result = result;
    kernel_.result_is_on_device = is_on_device;
  }

  /// Queues the kernel.
  void execute() const { launch(kernel_, &closure_); }

 private:
  using Value = typename Closure::reducer_type::value_type;

  KOKKOS_IMPL_DEVICE_FUNCTION static void body(const void* closure, const WorkItem& item,
                                               void* value) {
    const auto& functor = static_cast<const Closure*>(closure)->get_functor();
    decltype(auto) partial = Closure::reducer_type::reference(static_cast<Value*>(value));
    constexpr std::make_index_sequence<index_count<Policy>> dimensions;
    if constexpr (Kind == Pattern::scan) {
      call_functor<Policy>(dimensions, functor, item, partial, item.is_final);
    } else {
      call_functor<Policy>(dimensions, functor, item, partial);
    }
  }

  KOKKOS_IMPL_DEVICE_FUNCTION static void init(const void* closure, void* value) {
    static_cast<const Closure*>(closure)->get_reducer().init(static_cast<Value*>(value));
  }

  KOKKOS_IMPL_DEVICE_FUNCTION static void join(const void* closure, void* into, const void* from) {
    static_cast<const Closure*>(closure)->get_reducer().join(static_cast<Value*>(into),
                                                             static_cast<const Value*>(from));
  }

  KOKKOS_IMPL_DEVICE_FUNCTION static void finish(const void* closure, void* value) {
    static_cast<const Closure*>(closure)->get_reducer().final(static_cast<Value*>(value));
  }

  Closure closure_;
  Launch kernel_;
};

/// Whether the type of a result View says that the host cannot reach it.
template <class View>
inline constexpr bool is_device_view = std::is_same_v<typename View::memory_space, SimGpuSpace>;

/// The reducer that Kokkos derives from a scan's functor.
template <class Functor, class Policy, class Total>
using ScanReducer =
    typename Kokkos::Impl::FunctorAnalysis<Kokkos::Impl::FunctorPatternInterface::SCAN, Policy,
                                           Functor, Total>::Reducer;

/// A scan over @p Policy, whose total has type @p Total or is not wanted.
template <class Functor, class Policy, class Total>
using ScanKernel = CombiningKernel<
    Kokkos::Impl::CombinedFunctorReducer<Functor, ScanReducer<Functor, Policy, Total>>, Policy,
    Pattern::scan>;

}  // namespace dojo::sim::detail

/// @cond
namespace Kokkos {

template <>
struct default_outer_direction<dojo::SimGpu> {
  using type = Iterate;
  static constexpr Iterate value = Iterate::Left;
};

template <>
struct default_inner_direction<dojo::SimGpu> : default_outer_direction<dojo::SimGpu> {};

}  // namespace Kokkos

namespace Kokkos::Impl {

template <class Functor, class Policy>
class ParallelFor<Functor, Policy, dojo::SimGpu> {
 public:
  ParallelFor(const Functor& functor, const Policy& policy)
      : functor_(functor), kernel_(dojo::sim::detail::describe(policy)) {
    if constexpr (dojo::sim::detail::HasTeams<Policy>) {
      kernel_.teams =
          dojo::sim::detail::with_functor_scratch(kernel_.teams, functor, kernel_.max_threads);
    }
    kernel_.closure_bytes = sizeof(Functor);
    kernel_.body = body;
  }

  void execute() const { dojo::sim::detail::launch(kernel_, &functor_); }

 private:
  KOKKOS_IMPL_DEVICE_FUNCTION static void body(const void* functor,
                                               const dojo::sim::detail::WorkItem& item,
                                               void* /*value*/) {
    dojo::sim::detail::call_functor<Policy>(
        std::make_index_sequence<dojo::sim::detail::index_count<Policy>>(),
        *static_cast<const Functor*>(functor), item);
  }

  Functor functor_;
  dojo::sim::detail::Launch kernel_;
};

template <class Closure, class Policy>
class ParallelReduce<Closure, Policy, dojo::SimGpu>
    : public dojo::sim::detail::CombiningKernel<Closure, Policy,
                                                dojo::sim::detail::Pattern::reduce> {
 public:
  template <class Result>
  ParallelReduce(const Closure& closure, const Policy& policy, const Result& result)
      : ParallelReduce::CombiningKernel(closure, policy, result.data(),
                                        dojo::sim::detail::is_device_view<Result>) {}
};

template <class Functor, class Policy>
class ParallelScan<Functor, Policy, dojo::SimGpu>
    : public dojo::sim::detail::ScanKernel<Functor, Policy, void> {
 public:
  ParallelScan(const Functor& functor, const Policy& policy)
      : ParallelScan::CombiningKernel(
            {functor, dojo::sim::detail::ScanReducer<Functor, Policy, void>(functor)}, policy,
            nullptr, false) {}
};

template <class Functor, class Policy, class Total>
class ParallelScanWithTotal<Functor, Policy, Total, dojo::SimGpu>
    : public dojo::sim::detail::ScanKernel<Functor, Policy, Total> {
 public:
  template <class Result>
  ParallelScanWithTotal(const Functor& functor, const Policy& policy, const Result& result)
      : ParallelScanWithTotal::CombiningKernel(
            {functor, dojo::sim::detail::ScanReducer<Functor, Policy, Total>(functor)}, policy,
            result.data(), dojo::sim::detail::is_device_view<Result>) {}
};

}  // namespace Kokkos::Impl
/// @endcond
