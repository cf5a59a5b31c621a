#include "detection/kernel_heap.hpp"

#include "core/text.hpp"
#include "detection/equal_stores.hpp"
#include "detection/host_only.hpp"
#include "detection/memory_faults.hpp"
#include "memory/allocation.hpp"
#include "reporting/report.hpp"
#include "symbols/program_image.hpp"
#include "work/kernel_run.hpp"

namespace dojo::sim::detail {
namespace {

constexpr const char* heap_label = "memory from a kernel's new or malloc";
constexpr const char* no_heap_advice =
    "A kernel has no portable heap: SYCL has none, and CUDA's holds 8 MB for all threads. Allocate "
    "a View before the launch, or use scratch memory.";

}  // namespace

void* allocate_in_kernel(std::size_t bytes, const char* what, Caller caller) {
  const ModeScope mode(Mode::runtime);
  // Then a container or a View wants the memory, and those are host code.
  if (is_library_name(qualified_name(symbol_at(caller.pc - 1).name)))
    fail_host_only(what, no_heap_advice);
  KernelRun& run = *running_kernel;
  const SiteId site = kernel_site(caller);
  object_to(Kind::host_only_call,
            {text({run.operation.name, " ", what}), {run.place(site)}, no_heap_advice});
  Allocation* allocation = map_allocation(MemoryKind::device, 0, bytes);
  if (allocation == nullptr) fail_host_only(what, no_heap_advice);
  allocation->label = heap_label;
  allocation->made_at = site;
  poison(allocation->data);
  return pointer_to(allocation->data.begin);
}

void free_in_kernel(void* block) {
  const ModeScope mode(Mode::runtime);
  if (block == nullptr) return;
  Allocation* allocation = allocation_near(address_of(block));
  if (allocation == nullptr || allocation->label != heap_label)
    fail_host_only("freed memory", "A kernel can free only what a kernel has allocated.");
  judge_stored_value();
  check_can_be_freed(block);
  allocation->freed_at = current_site();
  retire(*allocation);
}

}  // namespace dojo::sim::detail
