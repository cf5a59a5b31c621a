#include "detection/locals.hpp"

#include <cstring>

#include "core/text.hpp"
#include "reporting/report.hpp"
#include "symbols/program_image.hpp"

namespace dojo::sim::detail {

void LocalsSnapshot::take([[maybe_unused]] Caller loop) {
#if defined(__x86_64__)
  // A function's locals lie between its own frame pointer and that of the function it has called.
  const Span stack = this_thread.stack;
  Address end = 0;
  begin_ = 0;
  for (Address frame = loop.frame; stack.covers({frame, 2 * sizeof(Address)});) {
    const auto* record = pointer_to<const Address>(frame);
    if (!stack.contains(record[0]) || record[0] <= frame) break;
    if (!is_library_name(qualified_name(symbol_at(record[1] - 1).name))) {
      if (begin_ == 0) begin_ = frame + (2 * sizeof(Address));
      end = record[0];
    } else if (begin_ != 0) {
      break;
    }
    frame = record[0];
  }
  bytes_.assign(pointer_to<std::byte>(begin_), pointer_to<std::byte>(end));
#endif
}

void LocalsSnapshot::compare(const KernelRun& run, Caller loop) {
  if (bytes_.empty()) return;
  if (std::memcmp(bytes_.data(), pointer_to(begin_), bytes_.size()) != 0) {
    suspect({text({"in ", run.operation.name,
                   ", a nested loop changes a local variable from outside the loop"}),
             {run.place(kernel_site(loop))},
             "Every thread and lane has its own copy of a local, and runs only its share of the "
             "loop. To sum over the loop, use a nested parallel_reduce; to share values, use "
             "scratch memory."});
  }
  bytes_.clear();
}

}  // namespace dojo::sim::detail
