#include "scheduling/launch.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "detection/default_space.hpp"
#include "detection/host_access.hpp"
#include "detection/host_only.hpp"
#include "reporting/naming.hpp"
#include "reporting/trace.hpp"
#include "scheduling/kernel_run.hpp"

namespace dojo::sim::detail {
namespace {

// Two warps, so that code which counts on one does not pass.
constexpr int automatic_lanes = 2 * warp_size;

// Kokkos keeps the label alive until the launch.
constinit thread_local const char* announced_label = nullptr;

std::string kernel_name(std::string_view label) {
  return label.empty() ? "a kernel without a label" : text({"kernel \"", label, "\""});
}

int thread_limit(int max_threads) {
  return max_threads > 0 ? std::min(max_threads, max_block_threads) : max_block_threads;
}

[[noreturn]] void fail_launch(Kind kind, const std::string& headline, const char* advice) {
  fail(kind, {headline, {{current_site()}}, advice});
}

void check_teams(const std::string& name, const Launch& kernel) {
  const TeamShape& shape = kernel.teams;
  if (shape.team_size < 1 ||
      shape.team_size > thread_limit(kernel.max_threads) / shape.vector_length) {
    fail_launch(Kind::teams,
                text({name, " asks for a team size of ", shape.team_size, " with vector length ",
                      shape.vector_length, ", but their product must be from 1 to ",
                      thread_limit(kernel.max_threads)}),
                "A GPU refuses the launch. Use Kokkos::AUTO, or ask the policy for team_size_max.");
  }
  for (const int level : {0, 1}) {
    const std::size_t bytes = shape.scratch_bytes(level);
    if (bytes <= static_cast<std::size_t>(max_scratch_bytes[level])) continue;
    fail_launch(Kind::teams,
                text({name, " asks for ", bytes, " bytes of level ", level,
                      " scratch per team, but the limit is ", max_scratch_bytes[level]}),
                level == 0 ? "A GPU refuses the launch. Use a smaller tile or level 1; "
                             "scratch_size_max(0) gives the limit."
                           : "A GPU refuses the launch. Use less scratch, or an ordinary View.");
  }
}

void check_tile(const std::string& name, const Launch& kernel) {
  std::int64_t threads = 1;
  for (int k = 0; k < kernel.indices.rank; ++k) threads *= kernel.indices.tile[k];
  if (threads <= thread_limit(kernel.max_threads)) return;
  fail_launch(Kind::teams,
              text({name, " has tiles of ", index_text(kernel.indices.tile, kernel.indices.rank),
                    ", which is ", threads, " threads, but the limit is ",
                    thread_limit(kernel.max_threads)}),
              "A GPU refuses the launch. Use smaller tiles, or leave them out.");
}

void check_result(const std::string& name, const Launch& kernel) {
  if (!kernel.result_is_on_device || kernel.result == nullptr) return;
  if (allocation_near(address_of(kernel.result)) != nullptr) return;
  fail_launch(
      Kind::wrong_side,
      text({"the result of ", name, " is said to be on the device, but lies in host memory"}),
      "A GPU would write to an address that it cannot reach. Leave the space out of the reducer's "
      "type, or give it a device View.");
}

void trace_launch(const Operation& operation, const Launch& kernel, std::string_view label) {
  constexpr std::array patterns = {"for", "reduce", "scan"};
  constexpr std::array policies = {"range", "md_range", "team"};
  const TeamShape& shape = kernel.teams;
  std::string size;
  if (kernel.policy == PolicyKind::team) {
    size = text({",\"league_size\":", shape.league_size, ",\"team_size\":", shape.team_size,
                 ",\"vector_length\":", shape.vector_length});
  } else {
    for (int k = 0; k < kernel.indices.rank; ++k) {
      size += text(
          {k == 0 ? ",\"extents\":[" : ",", kernel.indices.upper[k] - kernel.indices.lower[k]});
    }
    size += "]";
  }
  trace("queue", {",\"op\":", operation.number, ",\"instance\":", operation.instance,
                  ",\"kind\":\"kernel\",\"label\":", json_string(label), ",\"pattern\":\"",
                  patterns.at(static_cast<std::size_t>(kernel.pattern)), "\",\"policy\":\"",
                  policies.at(static_cast<std::size_t>(kernel.policy)), "\"", size});
}

}  // namespace

int largest_team(const TeamShape& shape, int max_threads) {
  std::size_t threads = thread_limit(max_threads) / shape.vector_length;
  for (const int level : {0, 1}) {
    const std::size_t limit = max_scratch_bytes[level];
    if (shape.per_team[level] > limit) return 0;
    if (shape.per_thread[level] == 0) continue;
    threads = std::min(threads, (limit - shape.per_team[level]) / shape.per_thread[level]);
  }
  return static_cast<int>(threads);
}

int automatic_team(const TeamShape& shape, int max_threads) {
  const int wanted = std::max(warp_size, automatic_lanes / shape.vector_length);
  return std::clamp(largest_team(shape, max_threads), 1, wanted);
}

void announce_kernel(const char* label, bool is_simulated) {
  const HostCall call("launched another kernel");
  if (is_simulated) announced_label = label;
  note_launch(label, is_simulated);
}

std::string latest_host_kernel() { return kernel_name(latest_host_label()); }

void launch(const Launch& kernel, const void* closure) {
  const HostCall call("launched another kernel");
  // Only the construction and destruction of a View's elements go unannounced.
  const char* announced = std::exchange(announced_label, nullptr);
  const std::string_view label = announced != nullptr ? announced : "Kokkos::View::initialization";
  const std::string name = kernel_name(label);

  Launch sized = kernel;
  if (sized.policy == PolicyKind::team) {
    if (sized.teams.team_size < 0)
      sized.teams.team_size = automatic_team(sized.teams, sized.max_threads);
    check_teams(name, sized);
  } else {
    check_tile(name, sized);
  }
  check_result(name, sized);

  const auto* bytes = static_cast<const std::byte*>(closure);
  const Operation& operation = *enqueue(
      sized.instance, name,
      [sized, copy = std::vector(bytes, bytes + sized.closure_bytes)](Operation& self) {
        const auto make_run = sized.policy == PolicyKind::team ? make_team_run : make_range_run;
        make_run(self, sized, copy)->run();
      });
  if (sized.result != nullptr) {
    claim_block(operation, {address_of(sized.result), sized.reducer.value_bytes}, true);
  }
  if (is_tracing()) trace_launch(operation, sized, label);
}

bool is_in_kernel() { return this_thread.mode == Mode::kernel; }

}  // namespace dojo::sim::detail
