#include "scheduling/graph.hpp"

#include <dojo/sim/runtime.hpp>
#include <map>
#include <utility>

#include "detection/host_only.hpp"

namespace dojo::sim::detail {
namespace {

struct Submission {
  std::uint64_t number = 0;
  std::map<const void*, std::set<std::uint64_t>>
      finished_with;  // Kernels, by the node that ends them.
  std::optional<AnnouncedNode> announced;
};

constinit thread_local Submission* submission = nullptr;

}  // namespace

void begin_graph() {
  const HostCall call("submitted a graph");
  if (submission == nullptr) submission = new Submission();
  *submission = {.number = next_operation_number(), .finished_with = {}, .announced = {}};
}

bool has_graph_node(const void* node) {
  const RuntimeScope scope;
  return submission->finished_with.contains(node);
}

void add_graph_edge(const void* from, const void* to) {
  const RuntimeScope scope;
  const std::set<std::uint64_t>& earlier = submission->finished_with[from];
  submission->finished_with[to].insert(earlier.begin(), earlier.end());
}

void add_graph_node(const void* node, int instance, bool launches) {
  const RuntimeScope scope;
  std::set<std::uint64_t>& finished = submission->finished_with[node];
  if (!launches) return;
  submission->announced = {instance, {submission->number, finished}};
  finished.insert(next_operation_number());
}

std::optional<AnnouncedNode> take_graph_node() {
  return submission != nullptr ? std::exchange(submission->announced, {}) : std::nullopt;
}

}  // namespace dojo::sim::detail
