// Runs a scan as CUDA does: each iteration is asked for its part twice, and is then given its
// prefix.
#include <cstring>

#include "core/text.hpp"
#include "reporting/report.hpp"
#include "scheduling/range_run.hpp"

namespace dojo::sim::detail {
namespace {

constexpr const char* early_write_advice =
    "A GPU calls the body several times for each index, and only the last call has the prefix. "
    "Write only inside `if (final)`, and read an element before you overwrite it.";

std::size_t length_of(const Launch& scan) {
  return std::max<std::int64_t>(scan.indices.upper[0] - scan.indices.lower[0], 0);
}

/// The partial results are the total, one per iteration, and some to work in.
class ScanRun final : public RangeRun {
 public:
  ScanRun(Operation& queued, const Launch& kernel, const std::vector<std::byte>& closure)
      : RangeRun(queued, kernel, closure, length_of(kernel) + max_workers),
        count_(length_of(kernel)),
        bytes_(kernel.reducer.value_bytes) {}

  [[nodiscard]] const char* race_advice(Segment /*earlier*/, bool /*is_scratch*/) const override {
    return "On a GPU iterations run at the same time. In a scan, write only in the final call, and "
           "only to what no other iteration touches.";
  }

 private:
  enum class Pass : std::uint8_t { first, repeat, final };

  void run_all() override {
    run_alone([this] {
      for (std::size_t k = 0; k <= count_; ++k) init(partial(k));
    });
    run_pass();
    // A body that has changed nothing would only do the same again.
    if (!first_unwritten_read && (first_write != 0 || !operation.output.empty())) repeat();
    if (first_unwritten_read) return;
    run_alone([this] { turn_parts_into_prefixes(); });
    pass_ = Pass::final;
    run_pass();
    // As on a GPU, the total is what the last final call leaves.
    if (count_ > 0) std::memcpy(partial(0), partial(count_), bytes_);
  }

  void repeat() {
    pass_ = Pass::repeat;
    run_pass();
    if (first_write == 0) return;
    suspect({text({operation.name, " writes in a call of the scan that is not the final one"}),
             {place(first_write)},
             early_write_advice});
  }

  void run_iteration(WorkItem& item, const Turn& turn) override {
    item.is_final = pass_ == Pass::final;
    if (pass_ != Pass::repeat) return call_body(item, partial(1 + turn.thread));
    void* again = spare(turn.worker);
    std::memset(again, 0, bytes_);
    init(again);
    call_body(item, again);
    if (first_write == 0 || std::memcmp(again, partial(1 + turn.thread), bytes_) == 0) return;
    fail(Kind::race,
         {text({operation.name, " writes before the scan's final call, so ",
                name_of_actor(actor->segment), " gives another part when it is called again"}),
          {place(first_write)},
          early_write_advice});
  }

  /// A GPU joins in no fixed order, so wherever the order matters here, it alternates.
  void turn_parts_into_prefixes() {
    void* total = partial(0);
    void* part = spare(0);
    void* swapped = spare(1);
    std::size_t differences = 0;
    for (std::size_t k = 1; k <= count_; ++k) {
      std::memcpy(part, partial(k), bytes_);
      std::memcpy(partial(k), total, bytes_);
      std::memcpy(swapped, part, bytes_);
      join(swapped, total);
      join(total, part);
      if (std::memcmp(total, swapped, bytes_) != 0 && differences++ % 2 == 0) {
        std::memcpy(total, swapped, bytes_);
      }
    }
    // Padding in the values may differ too, so this proves nothing.
    if (differences == 0) return;
    suspect(
        {text({"the join of ", operation.name, " seems to depend on the order of its two values"}),
         {place(operation.queued_at)},
         "A GPU joins the parts of a scan in either order. Make the join commute, for example by "
         "keeping the index in the value."});
  }

  [[nodiscard]] void* spare(std::size_t k) const { return partial(count_ + 1 + k); }

  std::size_t count_;
  std::size_t bytes_;
  Pass pass_ = Pass::first;
};

}  // namespace

std::unique_ptr<Execution> make_scan_run(Operation& operation, const Launch& launch,
                                         const std::vector<std::byte>& closure) {
  return std::make_unique<ScanRun>(operation, launch, closure);
}

}  // namespace dojo::sim::detail
