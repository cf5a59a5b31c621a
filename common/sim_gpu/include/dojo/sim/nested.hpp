/// @file
/// The parallel patterns and `single` inside a team kernel.
#pragma once

#include <dojo/sim/nested_ranges.hpp>

namespace dojo::sim::detail {

/// Reduces over @p range with the `init`, `join` and `final` of @p source, or by summing.
template <Scope Among, class Index, class Body, class Source, class Value>
void nested_reduce(const NestedRange<Among, Index>& range, const Body& body, const Source& source,
                   Value& result) {
  using Joiner =
      typename Kokkos::Impl::FunctorAnalysis<Kokkos::Impl::FunctorPatternInterface::REDUCE,
                                             Kokkos::TeamPolicy<SimGpu>, Source, Value>::Reducer;
  const Joiner joiner(source);
  Value partial;
  joiner.init(&partial);
  run_share(range, body, partial);

  Collective total{.action = Collective::Action::reduce,
                   .scope = Among,
                   .value = &partial,
                   .result = &result,
                   .reducer = {.value_bytes = sizeof(Value)},
                   .holder = &joiner};
  total.reducer.join = [](const void* holder, void* into, const void* from) {
    static_cast<const Joiner*>(holder)->join(static_cast<Value*>(into),
                                             static_cast<const Value*>(from));
  };
  if constexpr (Joiner::has_final_member_function()) {
    total.reducer.finish = [](const void* holder, void* value) {
      static_cast<const Joiner*>(holder)->final(static_cast<Value*>(value));
    };
  }
  take_part(total);
}

/// Scans @p range in rounds of one index per participant, and hands everyone the total.
template <Scope Among, class Index, class Body, class Value>
void nested_scan(const NestedRange<Among, Index>& range, const Body& body, const Value& identity,
                 void (*join)(const void*, void*, const void*), const void* joiner, Value& result) {
  static_assert(Among != Scope::threads_and_lanes,
                "A nested parallel_scan takes a TeamThreadRange or a ThreadVectorRange.");
  const auto start = static_cast<std::int64_t>(range.start);
  const auto end = static_cast<std::int64_t>(range.end);
  const int count = range.member.impl_count(Among);
  if constexpr (Among == Scope::lanes) check_vector_scan(start);
  Value total = identity;
  begin_loop(Among);
  for (std::int64_t first = start; first < end; first += count) {
    const std::int64_t index = first + range.member.impl_rank(Among);
    Value partial = identity;
    if (index < end) body(static_cast<Index>(index), partial, false);
    take_part({.action = Collective::Action::scan,
               .scope = Among,
               .value = &partial,
               .result = &total,
               .reducer = {.value_bytes = sizeof(Value), .join = join},
               .holder = joiner});
    if (index < end) body(static_cast<Index>(index), partial, true);
    // As on CUDA, the next round goes on from what the last final call leaves.
    broadcast(Among, partial, count - 1);
    total = partial;
  }
  end_loop(Among);
  take_part({.action = Collective::Action::broadcast,
             .scope = Among,
             .value = &total,
             .result = &result,
             .reducer = {.value_bytes = sizeof(Value)}});
}

/// Calls @p body in the first of those who share @p scope.
template <class Body, class... Value>
void run_once(const TeamMember& team, Scope scope, const Body& body, Value&... value) {
  begin_single();
  if (team.impl_rank(scope) == 0) body(value...);
  end_single();
}

/// Sums over a multidimensional nested range. Kokkos joins lanes only for its own GPU backends.
template <class Rank, class Range, class Body, class Value>
void nested_md_reduce(Scope scope, const Range& range, const Body& body, Value& result) {
  Value partial{};
  Kokkos::Impl::md_parallel_impl<Rank>(range, body, partial);
  take_part({.action = Collective::Action::reduce,
             .scope = scope,
             .value = &partial,
             .result = &result,
             .reducer = {.value_bytes = sizeof(Value), .join = add_values<Value>}});
}

}  // namespace dojo::sim::detail

/// @cond
namespace Kokkos {

template <dojo::sim::detail::Scope Among, class Index, class Body>
void parallel_for(const dojo::sim::detail::NestedRange<Among, Index>& range, const Body& body) {
  dojo::sim::detail::run_share(range, body);
}

template <dojo::sim::detail::Scope Among, class Index, class Body, class Result>
void parallel_reduce(const dojo::sim::detail::NestedRange<Among, Index>& range, const Body& body,
                     Result&& result) {
  if constexpr (is_reducer_v<std::remove_cvref_t<Result>>) {
    dojo::sim::detail::nested_reduce(range, body, result, result.reference());
  } else {
    static_assert(std::is_lvalue_reference_v<Result>,
                  "The result must be a variable or a reducer.");
    dojo::sim::detail::nested_reduce(range, body, body, result);
  }
}

template <class Rank, class Body, class Value>
void parallel_reduce(const ThreadVectorMDRange<Rank, dojo::sim::detail::TeamMember>& range,
                     const Body& body, Value& result) {
  dojo::sim::detail::nested_md_reduce<Rank>(dojo::sim::detail::Scope::lanes, range, body, result);
}

template <class Rank, class Body, class Value>
void parallel_reduce(const TeamVectorMDRange<Rank, dojo::sim::detail::TeamMember>& range,
                     const Body& body, Value& result) {
  dojo::sim::detail::nested_md_reduce<Rank>(dojo::sim::detail::Scope::threads_and_lanes, range,
                                            body, result);
}

template <dojo::sim::detail::Scope Among, class Index, class Body, class Result>
void parallel_scan(const dojo::sim::detail::NestedRange<Among, Index>& range, const Body& body,
                   Result&& result) {
  using Plain = std::remove_cvref_t<Result>;
  if constexpr (is_reducer_v<Plain>) {
    static_assert(Among == dojo::sim::detail::Scope::lanes,
                  "Of the nested scans, only that over a ThreadVectorRange takes a reducer.");
    using Value = typename Plain::value_type;
    Value identity;
    result.init(identity);
    dojo::sim::detail::nested_scan(range, body, identity,
                                   dojo::sim::detail::join_values<Plain, Value>, &result,
                                   result.reference());
  } else {
    dojo::sim::detail::nested_scan(range, body, Plain{}, dojo::sim::detail::add_values<Plain>,
                                   nullptr, result);
  }
}

template <dojo::sim::detail::Scope Among, class Index, class Body>
void parallel_scan(const dojo::sim::detail::NestedRange<Among, Index>& range, const Body& body) {
  typename Impl::FunctorAnalysis<Impl::FunctorPatternInterface::SCAN, void, Body, void>::value_type
      total;
  Kokkos::parallel_scan(range, body, total);
}

template <class Body>
void single(const Impl::ThreadSingleStruct<dojo::sim::detail::TeamMember>& once, const Body& body) {
  dojo::sim::detail::run_once(once.team_member, dojo::sim::detail::Scope::threads_and_lanes, body);
}

template <class Body>
void single(const Impl::VectorSingleStruct<dojo::sim::detail::TeamMember>& once, const Body& body) {
  dojo::sim::detail::run_once(once.team_member, dojo::sim::detail::Scope::lanes, body);
}

template <class Body, class Value>
void single(const Impl::ThreadSingleStruct<dojo::sim::detail::TeamMember>& once, const Body& body,
            Value& value) {
  dojo::sim::detail::run_once(once.team_member, dojo::sim::detail::Scope::threads_and_lanes, body,
                              value);
  dojo::sim::detail::broadcast(dojo::sim::detail::Scope::threads, value, 0);
}

template <class Body, class Value>
void single(const Impl::VectorSingleStruct<dojo::sim::detail::TeamMember>& once, const Body& body,
            Value& value) {
  dojo::sim::detail::run_once(once.team_member, dojo::sim::detail::Scope::lanes, body, value);
  dojo::sim::detail::broadcast(dojo::sim::detail::Scope::lanes, value, 0);
}

}  // namespace Kokkos
/// @endcond
