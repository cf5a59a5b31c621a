// Runs a Range or MDRange kernel: warp by warp, with warps and their threads in a seeded order.
#include <algorithm>
#include <array>
#include <cstring>

#include "core/shuffle.hpp"
#include "core/text.hpp"
#include "detection/counting.hpp"
#include "reporting/naming.hpp"
#include "scheduling/fibre.hpp"
#include "scheduling/kernel_run.hpp"

namespace dojo::sim::detail {
namespace {

constexpr std::size_t reduction_partials = 8;

/// Numbers the threads of a launch as a GPU does: tile by tile, each padded to whole warps.
class Grid {
 public:
  explicit Grid(const IndexSpace& space) : space_(space) {
    for (int k = 0; k < space.rank; ++k) {
      const int d = dimension(k);
      const std::int64_t length = std::max<std::int64_t>(space.upper[d] - space.lower[d], 0);
      const std::int64_t automatic = k == 0 ? warp_size : std::clamp<std::int64_t>(length, 1, 2);
      tile_[d] = space.tile[d] > 0 ? space.tile[d] : automatic;
      tiles_[d] = (length + tile_[d] - 1) / tile_[d];
      tile_threads_ *= tile_[d];
      tile_count_ *= tiles_[d];
    }
    padded_threads_ = (tile_threads_ + warp_size - 1) / warp_size * warp_size;
  }

  [[nodiscard]] std::uint64_t threads() const { return tile_count_ * padded_threads_; }

  /// Sets @p index for a thread. Returns false if the thread is idle.
  bool locate(std::uint64_t thread, std::int64_t* index) const {
    auto tile = static_cast<std::int64_t>(thread / padded_threads_);
    auto inside = static_cast<std::int64_t>(thread % padded_threads_);
    if (inside >= tile_threads_) return false;
    for (int k = 0; k < space_.rank; ++k) {
      const int d = dimension(k);
      index[d] = space_.lower[d] + (tile % tiles_[d] * tile_[d]) + (inside % tile_[d]);
      if (index[d] >= space_.upper[d]) return false;
      tile /= tiles_[d];
      inside /= tile_[d];
    }
    return true;
  }

 private:
  [[nodiscard]] int dimension(int k) const {
    return space_.first_index_fastest ? k : space_.rank - 1 - k;
  }

  const IndexSpace& space_;
  std::array<std::int64_t, max_rank> tile_{};
  std::array<std::int64_t, max_rank> tiles_{};
  std::int64_t tile_threads_ = 1;
  std::int64_t tile_count_ = 1;
  std::int64_t padded_threads_ = 0;
};

std::size_t partial_count_of(const Launch& launch) {
  // A scan keeps a value per iteration, and two to work in.
  if (launch.pattern == Pattern::scan) return Grid(launch.indices).threads() + 2;
  return reduction_partials;
}

class RangeRun final : public KernelRun {
 public:
  RangeRun(Operation& queued, const Launch& kernel, const std::vector<std::byte>& closure)
      : KernelRun(queued, kernel, closure, partial_count_of(kernel)),
        grid_(kernel.indices),
        first_(reserve_segments(grid_.threads())) {}

  [[nodiscard]] std::string name_of_actor(Segment segment) const override {
    std::array<std::int64_t, max_rank> index{};
    if (segment - first_ >= grid_.threads()) return "the reducer";
    grid_.locate(segment - first_, index.data());
    if (launch.policy == PolicyKind::range) return text({"iteration ", index[0]});
    return "iteration " + index_text(index.data(), launch.indices.rank);
  }

  [[nodiscard]] const char* race_advice(Segment /*earlier*/, bool /*is_scratch*/) const override {
    if (launch.pattern == Pattern::scan) {
      return "On a GPU iterations run at the same time. In a scan, write only in the final call, "
             "and only to what no other iteration touches.";
    }
    return "On a GPU iterations run at the same time, so updates get lost and reads see old or new "
           "values by chance. Use an atomic, a reduction, or a second View for the results.";
  }

 private:
  void run_all() override {
    if (launch.pattern == Pattern::for_each) {
      run_pass();
    } else if (launch.pattern == Pattern::reduce) {
      reduce();
    } else {
      scan();
    }
  }

  void reduce() {
    run_alone([this] {
      for (std::size_t k = 0; k <= reduction_partials; ++k) init(partial(k));
    });
    run_pass();
    if (first_unwritten_read) return;
    run_alone([this] {
      const Shuffle order(reduction_partials, operation.number);
      for (std::size_t k = 0; k < reduction_partials; ++k) join(partial(0), partial(1 + order[k]));
    });
  }

  /// Every iteration gives its part, starting from the identity, and is then called with its
  /// prefix.
  void scan() {
    const auto count = static_cast<std::size_t>(
        std::max<std::int64_t>(launch.indices.upper[0] - launch.indices.lower[0], 0));
    run_alone([&] {
      for (std::size_t k = 0; k <= count; ++k) init(partial(k));
    });
    run_pass();
    if (first_unwritten_read) return;
    run_alone([&] { turn_parts_into_prefixes(count); });
    is_final_ = true;
    run_pass();
    // As on a GPU, the total is what the last final call leaves.
    if (count > 0) std::memcpy(partial(0), partial(count), launch.reducer.value_bytes);
  }

  /// A GPU joins in no fixed order, so wherever the order matters here, it alternates.
  void turn_parts_into_prefixes(std::size_t count) {
    const std::size_t bytes = launch.reducer.value_bytes;
    void* total = partial(0);
    void* part = partial(count + 1);
    void* swapped = partial(count + 2);
    std::size_t differences = 0;
    for (std::size_t k = 1; k <= count; ++k) {
      std::memcpy(part, partial(k), bytes);
      std::memcpy(partial(k), total, bytes);
      std::memcpy(swapped, part, bytes);
      join(swapped, total);
      join(total, part);
      if (std::memcmp(total, swapped, bytes) != 0 && differences++ % 2 == 0) {
        std::memcpy(total, swapped, bytes);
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

  void run_pass() {
    Fibre fibre;
    // The loop starts again on a fresh stack whenever an iteration is abandoned.
    for (next_ = 0; next_ < grid_.threads();) {
      fibre.prepare(
          Fibre::Size::whole_kernel, [](void* run) { static_cast<RangeRun*>(run)->iterate(); },
          this);
      fibre.resume();
    }
  }

  void iterate() {
    const std::uint64_t threads = grid_.threads();
    const std::uint64_t salt = (2 * operation.number) + (is_final_ ? 1 : 0);
    const Shuffle warps(threads / warp_size, salt);
    // A launch of less than a warp is shuffled too.
    const auto length =
        static_cast<std::uint64_t>(launch.indices.upper[0] - launch.indices.lower[0]);
    const std::uint64_t width =
        launch.policy == PolicyKind::range ? std::min<std::uint64_t>(length, warp_size) : warp_size;
    const Shuffle lanes(width, salt);
    WorkItem item;
    item.is_final = is_final_;
    while (next_ < threads) {
      const std::uint64_t turn = next_++;
      if (turn % warp_size == 0) close_warps();
      if (turn % warp_size >= width) continue;
      const std::uint64_t thread = (warps[turn / warp_size] * warp_size) + lanes[turn % warp_size];
      if (!grid_.locate(thread, item.index)) continue;
      iteration_.restart(first_ + thread, thread);
      actor = &iteration_;
      begin_unit(iteration_.segment);
      call_body(item, partial(1 + (launch.pattern == Pattern::scan ? thread
                                                                   : turn % reduction_partials)));
      end_unit(iteration_.segment + 1);
    }
  }

  Grid grid_;
  Segment first_;
  Actor iteration_;
  std::uint64_t next_ = 0;
  bool is_final_ = false;
};

}  // namespace

std::unique_ptr<KernelRun> make_range_run(Operation& operation, const Launch& launch,
                                          const std::vector<std::byte>& closure) {
  return std::make_unique<RangeRun>(operation, launch, closure);
}

}  // namespace dojo::sim::detail
