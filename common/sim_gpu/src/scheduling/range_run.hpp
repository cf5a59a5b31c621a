/// @file
/// Runs a Range or MDRange kernel: warp by warp, with warps and their threads in a seeded order.
#pragma once

#include <deque>

#include "scheduling/execution.hpp"
#include "scheduling/grid.hpp"
#include "work/fibre.hpp"

namespace dojo::sim::detail {

/// A running `parallel_for`, and what reductions and scans share with it.
class RangeRun : public Execution {
 public:
  /// The most iterations that are begun and not yet finished.
  static constexpr std::size_t max_workers = 256;

  /// See Execution.
  RangeRun(Operation& queued, const Launch& kernel, const std::vector<std::byte>& closure,
           std::size_t partial_count);

  /// @cond
  [[nodiscard]] std::string name_of_actor(Segment segment) const override;
  [[nodiscard]] const char* race_advice(Segment earlier, bool is_scratch) const override;
  void yield() override;
  /// @endcond

 protected:
  /// One iteration, as run_pass() hands it out.
  struct Turn {
    std::uint64_t number;  ///< Its place in the order of starting.
    std::uint64_t thread;  ///< Its place in the grid.
    std::size_t worker;    ///< No two iterations that are under way have the same.
  };

  void run_all() override { run_pass(); }

  /// Calls the functor for one iteration.
  virtual void run_iteration(WorkItem& item, const Turn& /*turn*/) { call_body(item, nullptr); }

  /// Runs every iteration once, in a new order each time.
  void run_pass();

 private:
  /// Runs one iteration after another on a stack of its own, until one of them yields.
  struct Worker : Actor {
    Fibre fibre;
    std::size_t number = 0;
    bool is_parked = false;
  };

  Worker& next_worker();
  void iterate();

  Grid grid_;
  Segment first_;
  std::deque<Worker> workers_;
  std::vector<Worker*> idle_;
  std::deque<Worker*> parked_;
  std::uint64_t next_turn_ = 0;
  std::uint64_t passes_ = 0;
};

/// Returns the run of a scan.
std::unique_ptr<Execution> make_scan_run(Operation& operation, const Launch& launch,
                                         const std::vector<std::byte>& closure);

}  // namespace dojo::sim::detail
