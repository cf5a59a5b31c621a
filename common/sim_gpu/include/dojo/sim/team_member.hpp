/// @file
/// The handle that a team kernel receives on SimGpu.
#pragma once

#include <Kokkos_Atomic.hpp>
#include <Kokkos_Parallel.hpp>
#include <dojo/sim/execution_space.hpp>

namespace dojo::sim::detail {

/// Joins two values with a reducer that takes references, as Kokkos's own do.
template <class Joiner, class Value>
void join_values(const void* joiner, void* into, const void* from) {
  static_cast<const Joiner*>(joiner)->join(*static_cast<Value*>(into),
                                           *static_cast<const Value*>(from));
}

/// Joins two values with `+=`.
template <class Value>
void add_values(const void* /*joiner*/, void* into, const void* from) {
  *static_cast<Value*>(into) += *static_cast<const Value*>(from);
}

/// Copies @p value from @p root to everyone in @p scope.
template <class Value>
void broadcast(Scope scope, Value& value, int root) {
  take_part({.action = Collective::Action::broadcast,
             .scope = scope,
             .value = &value,
             .result = &value,
             .root = root,
             .reducer = {.value_bytes = sizeof(Value)}});
}

/// Joins the @p value of everyone in @p scope, and leaves the total in the reducer's result.
template <class Joiner, class Value>
void reduce_among(Scope scope, const Joiner& reducer, Value value) {
  take_part({.action = Collective::Action::reduce,
             .scope = scope,
             .value = &value,
             .result = &reducer.reference(),
             .reducer = {.value_bytes = sizeof(Value), .join = join_values<Joiner, Value>},
             .holder = &reducer});
}

/// One lane of one thread of a team. As on a GPU, every lane runs the whole kernel.
///
/// Parameters are references where CUDA's are, since nvcc lets no host constant bind to one.
class TeamMember {
 public:
  using execution_space = SimGpu;                             ///< Where it runs.
  using scratch_memory_space = SimGpu::scratch_memory_space;  ///< What its scratch is.
  using team_handle = TeamMember;                             ///< Marks the type for Kokkos.

  /// The handle for @p item, which must outlive it.
  explicit TeamMember(const WorkItem& item)
      : item_(&item),
        scratch_(item.scratch[0], item.scratch_bytes[0], item.scratch[1], item.scratch_bytes[1]) {}

  [[nodiscard]] int league_rank() const { return item_->league_rank; }  ///< Which team this is.
  [[nodiscard]] int league_size() const { return item_->league_size; }  ///< How many there are.
  [[nodiscard]] int team_rank() const { return item_->team_rank; }      ///< Which thread this is.
  [[nodiscard]] int team_size() const { return item_->team_size; }      ///< How many there are.

  /// Level 0 scratch that the team shares.
  [[nodiscard]] const scratch_memory_space& team_shmem() const { return team_scratch(0); }

  /// Scratch that the team shares.
  [[nodiscard]] const scratch_memory_space& team_scratch(const int& level) const {
    return scratch_.set_team_thread_mode(level, 1, 0);
  }

  /// Scratch of this thread alone.
  [[nodiscard]] const scratch_memory_space& thread_scratch(const int& level) const {
    return scratch_.set_team_thread_mode(level, team_size(), team_rank());
  }

  /// Waits for every thread of the team.
  void team_barrier() const { take_part({}); }

  /// Gives every thread the @p value of @p thread.
  template <class Value>
  void team_broadcast(Value& value, const int& thread) const {
    broadcast(Scope::threads, value, thread);
  }

  /// Applies @p change to @p value, and gives every thread the outcome in @p thread.
  template <class Change, class Value>
  void team_broadcast(const Change& change, Value& value, const int& thread) const {
    change(value);
    broadcast(Scope::threads, value, thread);
  }

  /// Joins the results that the threads' reducers refer to.
  template <class Joiner>
    requires Kokkos::is_reducer_v<Joiner>
  void team_reduce(const Joiner& reducer) const {
    reduce_among(Scope::threads, reducer, reducer.reference());
  }

  /// Joins the threads' @p value, and leaves the total there and in the reducer's result.
  template <class Joiner>
    requires Kokkos::is_reducer_v<Joiner>
  void team_reduce(const Joiner& reducer, typename Joiner::value_type& value) const {
    reduce_among(Scope::threads, reducer, value);
    value = reducer.reference();
  }

  /// Returns the sum of @p value over the threads before this one. The team's total is added to
  /// @p across_teams, whose earlier value then offsets the result.
  template <class Value>
  Value team_scan(const Value& value, Value* across_teams = nullptr) const {
    Value prefix = value;
    Value total{};
    take_part({.action = Collective::Action::scan,
               .value = &prefix,
               .result = &total,
               .reducer = {.value_bytes = sizeof(Value), .join = add_values<Value>},
               .spans_teams = across_teams != nullptr});
    if (across_teams != nullptr) {
      if (impl_rank(Scope::threads_and_lanes) == 0) {
        total = Kokkos::atomic_fetch_add(across_teams, total);
      }
      broadcast(Scope::threads, total, 0);
      prefix += total;
    }
    return prefix;
  }

  /// This handle's place among those who share @p scope.
  [[nodiscard]] int impl_rank(Scope scope) const {
    if (scope == Scope::threads) return item_->team_rank;
    if (scope == Scope::lanes) return item_->lane;
    return (item_->team_rank * item_->vector_length) + item_->lane;
  }

  /// How many share @p scope.
  [[nodiscard]] int impl_count(Scope scope) const {
    if (scope == Scope::threads) return item_->team_size;
    if (scope == Scope::lanes) return item_->vector_length;
    return item_->team_size * item_->vector_length;
  }

 private:
  const WorkItem* item_;
  scratch_memory_space scratch_;
};

}  // namespace dojo::sim::detail
