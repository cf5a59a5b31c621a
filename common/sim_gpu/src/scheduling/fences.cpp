#include "scheduling/fences.hpp"

#include "detection/host_access.hpp"
#include "detection/host_only.hpp"
#include "reporting/counting.hpp"
#include "reporting/trace.hpp"

namespace dojo::sim::detail {

void wait_for(int instance) {
  finish_work(instance);
  drop_fenced_watches();
  forget_finished_work();
}

void fence(int instance, const std::string& label) {
  const HostCall call("called a fence");
  const std::size_t pending = unfenced_count(instance);
  wait_for(instance);
  ++counts.fences;
  if (!is_tracing()) return;
  trace("fence", {",\"instance\":", instance == all_instances ? Piece("null") : Piece(instance),
                  ",\"label\":", json_string(label), ",\"waited_for\":", pending});
}

int new_instance() {
  const HostCall call("made an execution space instance");
  static int last_instance = 0;
  return ++last_instance;
}

}  // namespace dojo::sim::detail
