/// @file
/// The ranges that a team kernel splits among its threads and lanes.
#pragma once

#include <dojo/sim/team_policy.hpp>

namespace dojo::sim::detail {

/// Indices dealt out in turn to everyone in a scope, as on CUDA.
template <Scope Among, class Index>
struct NestedRange {
  using index_type = Index;  ///< What the loop's body receives.

  /// The indices from @p first up to @p last.
  NestedRange(const TeamMember& team, Index first, Index last)
      : member(team), start(first), end(last) {}

  /// The indices from 0 up to @p count.
  NestedRange(const TeamMember& team, Index count) : NestedRange(team, 0, count) {}

  const TeamMember& member;  ///< Who loops.
  Index start;               ///< The first index.
  Index end;                 ///< One past the last.
};

/// Calls @p body with each index that falls to the caller, and then @p rest.
template <Scope Among, class Index, class Body, class... Rest>
void run_share(const NestedRange<Among, Index>& range, const Body& body, Rest&... rest) {
  const auto end = static_cast<std::int64_t>(range.end);
  const int step = range.member.impl_count(Among);
  begin_loop(Among);
  for (auto i = static_cast<std::int64_t>(range.start) + range.member.impl_rank(Among); i < end;
       i += step) {
    auto index = static_cast<Index>(i);
    body(index, rest...);
  }
  end_loop(Among);
}

}  // namespace dojo::sim::detail

/// @cond
namespace Kokkos {

// BY says how the bounds are passed, which is as on CUDA.
#define DOJO_SIM_NESTED_RANGE(NAME, SCOPE, BY)                                                 \
  template <class Index>                                                                       \
  struct Impl::NAME##BoundariesStruct<Index, dojo::sim::detail::TeamMember>                    \
      : dojo::sim::detail::NestedRange<dojo::sim::detail::Scope::SCOPE, Index> {               \
    using dojo::sim::detail::NestedRange<dojo::sim::detail::Scope::SCOPE, Index>::NestedRange; \
  };                                                                                           \
  template <class Index>                                                                       \
  Impl::NAME##BoundariesStruct<Index, dojo::sim::detail::TeamMember> NAME(                     \
      const dojo::sim::detail::TeamMember& team, Index BY count) {                             \
    return {team, count};                                                                      \
  }                                                                                            \
  template <class First, class Last>                                                           \
  Impl::NAME##BoundariesStruct<std::common_type_t<First, Last>, dojo::sim::detail::TeamMember> \
  NAME(const dojo::sim::detail::TeamMember& team, First BY first, Last BY last) {              \
    using Index = std::common_type_t<First, Last>;                                             \
    return {team, static_cast<Index>(first), static_cast<Index>(last)};                        \
  }

DOJO_SIM_NESTED_RANGE(TeamThreadRange, threads, )
DOJO_SIM_NESTED_RANGE(ThreadVectorRange, lanes, )
DOJO_SIM_NESTED_RANGE(TeamVectorRange, threads_and_lanes, const&)

#undef DOJO_SIM_NESTED_RANGE

template <class Rank, Impl::TeamMDRangeThreadAndVector Levels>
struct Impl::ThreadAndVectorNestLevel<Rank, dojo::SimGpu, Levels>
    : AcceleratorBasedNestLevel<Rank, Levels> {};

inline Impl::ThreadSingleStruct<dojo::sim::detail::TeamMember> PerTeam(
    const dojo::sim::detail::TeamMember& team) {
  return {team};
}

inline Impl::VectorSingleStruct<dojo::sim::detail::TeamMember> PerThread(
    const dojo::sim::detail::TeamMember& team) {
  return {team};
}

}  // namespace Kokkos
/// @endcond
