#include "work/queue.hpp"

#include <algorithm>
#include <cstdio>
#include <deque>
#include <map>
#include <utility>
#include <vector>

namespace dojo::sim::detail {
namespace {

struct Queues {
  std::deque<Operation> history;  // Everything since the last moment when all work was fenced.
  std::size_t run_count = 0;      // How much of it has run.
  std::map<int, std::vector<Operation*>> unfenced;
  std::uint64_t next_number = 1;
  std::uint64_t last_with_rivals = 0;
  Segment next_segment = 1;
};

void run_through(std::uint64_t last) {
  auto& queues = the<Queues>();
  while (queues.run_count < queues.history.size()) {
    Operation& operation = queues.history[queues.run_count];
    if (operation.number > last) break;
    ++queues.run_count;
    operation.first_segment = queues.next_segment;
    std::exchange(operation.run, nullptr)(operation);
  }
}

void print_output(Operation& operation) {
  if (operation.output.empty()) return;
  std::fwrite(operation.output.data(), 1, operation.output.size(), stdout);
  std::fflush(stdout);
  operation.output = {};
}

}  // namespace

Operation* enqueue(int instance, std::string name, std::function<void(Operation&)> run,
                   GraphPlace graph) {
  auto& queues = the<Queues>();
  Operation& operation = queues.history.emplace_back();
  operation.number = queues.next_number++;
  operation.instance = instance;
  operation.name = std::move(name);
  operation.queued_at = current_site();
  operation.run = std::move(run);
  queues.unfenced[instance].push_back(&operation);
  operation.graph = std::move(graph);
  operation.has_rivals = queues.unfenced.size() > 1 || operation.graph.submission != 0;
  if (operation.has_rivals) queues.last_with_rivals = operation.number;
  has_unfenced_work = true;
  return &operation;
}

std::uint64_t next_operation_number() { return the<Queues>().next_number; }

Segment reserve_segments(std::uint64_t count) {
  Segment& next = the<Queues>().next_segment;
  return std::exchange(next, next + count);
}

const Operation* operation_of(Segment segment) {
  const auto& history = the<Queues>().history;
  const auto after = std::partition_point(history.begin(), history.end(), [&](const Operation& o) {
    return o.first_segment <= segment;
  });
  return after == history.begin() ? nullptr : &*std::prev(after);
}

bool may_be_met(const Operation& operation) {
  return !operation.is_fenced() || the<Queues>().last_with_rivals >= operation.number;
}

void run_queued_work() { run_through(Operation::never); }

void finish_work(int instance) {
  auto& queues = the<Queues>();
  std::vector<Operation*> awaited;
  std::erase_if(queues.unfenced, [&](const auto& queue) {
    if (instance != all_instances && queue.first != instance) return false;
    awaited.insert(awaited.end(), queue.second.begin(), queue.second.end());
    return true;
  });
  if (awaited.empty()) return;

  std::uint64_t last = 0;
  for (Operation* operation : awaited) {
    operation->fenced_before = queues.next_number;
    last = std::max(last, operation->number);
  }
  run_through(last);
  for (Operation* operation : awaited) print_output(*operation);
}

void forget_finished_work() {
  auto& queues = the<Queues>();
  if (!queues.unfenced.empty()) return;
  has_unfenced_work = false;
  queues.history.clear();
  queues.run_count = 0;
}

std::size_t unfenced_count(int instance) {
  std::size_t count = 0;
  for (const auto& [number, queue] : the<Queues>().unfenced) {
    if (instance == all_instances || number == instance) count += queue.size();
  }
  return count;
}

void print_all_kernel_output() {
  for (Operation& operation : the<Queues>().history) print_output(operation);
  std::fflush(stdout);
}

}  // namespace dojo::sim::detail
