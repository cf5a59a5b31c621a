/// @file
/// The queued kernels and copies, and which of them a fence has put in order.
///
/// Operations always run in the order in which they were queued. Whether two of them, or one and
/// the host, were allowed to meet is decided from instances and fences alone, never by luck.
#pragma once

#include <atomic>
#include <functional>
#include <limits>
#include <set>
#include <string>

#include "memory/shadow.hpp"
#include "symbols/sites.hpp"

namespace dojo::sim::detail {

/// Stands for every instance.
inline constexpr int all_instances = -1;

/// Where a kernel stands in a graph.
struct GraphPlace {
  std::uint64_t submission = 0;  ///< The same for all nodes of one submission; 0 outside a graph.
  std::set<std::uint64_t> ancestors;  ///< The operations from which edges lead to it.
};

/// A kernel, a copy or a fill.
struct Operation {
  /// The value of @ref fenced_before until there is a fence.
  static constexpr std::uint64_t never = std::numeric_limits<std::uint64_t>::max();

  std::uint64_t number = 0;             ///< Counted from 1, in the order of queueing.
  int instance = 0;                     ///< Its queue.
  std::string name;                     ///< As reports call it: `kernel "sum"`, `a deep_copy`.
  SiteId queued_at = 0;                 ///< The call that queued it.
  std::uint64_t fenced_before = never;  ///< The first operation queued after its fence.
  bool has_rivals = false;              ///< Whether anything may run beside it.
  Segment first_segment = never;        ///< Set when it runs.
  GraphPlace graph;                     ///< Its edges, if it is a node.
  std::string output;                   ///< What it printed, until its fence.
  std::function<void(Operation&)> run;  ///< Does the work.

  /// Whether the host has waited for it.
  [[nodiscard]] bool is_fenced() const { return fenced_before != never; }

  /// Whether it and @p other are nodes of one submission of a graph.
  [[nodiscard]] bool shares_graph_with(const Operation& other) const {
    return graph.submission != 0 && graph.submission == other.graph.submission;
  }

  /// Whether a GPU would finish it before @p later starts.
  [[nodiscard]] bool precedes(const Operation& later) const {
    if (shares_graph_with(later)) return later.graph.ancestors.contains(number);
    return instance == later.instance || fenced_before <= later.number;
  }
};

/// Whether any operation is not yet fenced. The hooks read it without a lock.
inline constinit std::atomic<bool> has_unfenced_work = false;

/// Queues @p run on @p instance. The result lives until all work has been fenced.
Operation* enqueue(int instance, std::string name, std::function<void(Operation&)> run,
                   GraphPlace graph = {});

/// Returns the number that the next operation will get.
std::uint64_t next_operation_number();

/// Reserves @p count segments for the running operation, and returns the first.
Segment reserve_segments(std::uint64_t count);

/// Returns the operation that ran @p segment, or null if everything since comes after it.
const Operation* operation_of(Segment segment);

/// Returns whether anything queued so far, or the host, can meet @p operation with no fence
/// between.
bool may_be_met(const Operation& operation);

/// Runs everything that is queued, without letting the host rely on it.
void run_queued_work();

/// Runs the work of @p instance, prints its output, and marks it as fenced.
void finish_work(int instance);

/// Drops the operations, if all of them are fenced.
void forget_finished_work();

/// Returns how many operations of @p instance are not yet fenced.
std::size_t unfenced_count(int instance);

/// Prints what kernels have printed so far, fenced or not.
void print_all_kernel_output();

}  // namespace dojo::sim::detail
