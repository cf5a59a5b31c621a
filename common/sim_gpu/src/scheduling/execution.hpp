/// @file
/// What drives a kernel, whatever its policy: its copy of the functor, and its partial results.
#pragma once

#include <memory>
#include <vector>

#include "work/kernel_run.hpp"

namespace dojo::sim::detail {

/// A running kernel, as the scheduler sees it.
class Execution : public KernelRun {
 public:
  /// @p closure holds the bytes of the functor.
  Execution(Operation& queued, const Launch& kernel, const std::vector<std::byte>& closure,
            std::size_t partial_count);
  ~Execution() override;
  Execution(const Execution&) = delete;
  Execution& operator=(const Execution&) = delete;

  /// Runs the kernel to its end, and reports what had to wait until then.
  void run();

 protected:
  /// Runs every iteration or team.
  virtual void run_all() = 0;

  /// Returns partial result number @p k. Number 0 is the total.
  [[nodiscard]] void* partial(std::size_t k) const;

  /// Calls the functor as the running actor.
  void call_body(const WorkItem& item, void* value) const;

  void init(void* value) const;                   ///< Calls the reducer's `init`.
  void join(void* into, const void* from) const;  ///< Calls the reducer's `join`.

 private:
  void store_result();

  std::vector<std::byte> storage_;
  std::byte* closure_ = nullptr;
  std::size_t closure_stride_ = 0;
  std::size_t partial_stride_ = 0;
};

/// Returns the run of a Range or MDRange kernel.
std::unique_ptr<Execution> make_range_run(Operation& operation, const Launch& launch,
                                          const std::vector<std::byte>& closure);

/// Returns the run of a Team kernel.
std::unique_ptr<Execution> make_team_run(Operation& operation, const Launch& launch,
                                         const std::vector<std::byte>& closure);

}  // namespace dojo::sim::detail
