// Checks each indexing of a View. Addresses alone would miss an index that is too large for its
// dimension, or for a subview, and still lies inside the allocation.
#include "core/text.hpp"
#include "detection/host_access.hpp"
#include "detection/memory_faults.hpp"
#include "detection/mirrors.hpp"
#include "reporting/naming.hpp"
#include "reporting/report.hpp"

namespace dojo::sim::detail {
namespace {

[[noreturn]] void fail_index(Address data, bool is_in_kernel, int rank,
                             const std::int64_t* numbers) {
  if (!is_in_kernel) let_main_thread_report();
  const RuntimeScope scope;
  std::string view = name_at(data);
  if (view == "host memory") view = data == 0 ? "a View without memory" : "an unmanaged View";
  fail(Kind::bad_memory,
       {text({is_in_kernel ? running_kernel->operation.name : "host code", " indexed ", view,
              " at ", index_text(numbers, rank), ", out of bounds for its extents ",
              index_text(numbers + rank, rank)}),
        {is_in_kernel ? running_kernel->place(current_site()) : Place{current_site()}},
        "A GPU does not check: it touches other data, or stops with an illegal address. Keep each "
        "index from 0 up to below its extent, also in the last tile or team."});
}

bool has_two_dimensions(int rank, const std::int64_t* extents) {
  int count = 0;
  for (int k = 0; k < rank; ++k) count += extents[k] > 1 ? 1 : 0;
  return count > 1;
}

}  // namespace

void check_index(const volatile void* data, std::size_t element_bytes, int rank,
                 const std::int64_t* numbers) {
  const ModeScope mode(Mode::runtime);
  const bool is_in_kernel = mode.before() == Mode::kernel;
  const Address address = address_of(data);
  Allocation* allocation = allocation_near(address);
  if (!is_in_kernel && allocation != nullptr && allocation->kind == MemoryKind::device) {
    fail_host_on_device(
        address, "touched",
        name_of(*allocation) + (rank > 0 ? " at " + index_text(numbers, rank) : ""));
  }
  for (int k = 0; k < rank; ++k) {
    if (numbers[k] < 0 || numbers[k] >= numbers[rank + k])
      fail_index(address, is_in_kernel, rank, numbers);
  }
  if (address == 0 && is_in_kernel) fail_null_access(*running_kernel, current_site());

  remember_index(address, element_bytes, rank, numbers);
  const bool is_matrix = has_two_dimensions(rank, numbers + rank);
  if (allocation != nullptr) {
    allocation->element_bytes = element_bytes;
    allocation->is_matrix |= is_matrix;
  } else if (mirror_bounds.contains(address)) {
    note_host_index(address, is_matrix);
  }
}

}  // namespace dojo::sim::detail
