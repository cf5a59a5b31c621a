#include <algorithm>
#include <dojo/checks/recorder.hpp>
#include <dojo/checks/views.hpp>
#include <string_view>

namespace dojo::check {
namespace {

namespace tools = Kokkos::Tools::Experimental;

// The callbacks are plain function pointers, so they find the open recording here.
Events* recording = nullptr;
std::size_t next_order = 0;

bool is_kokkos_own(std::string_view label) { return label.starts_with("Kokkos::"); }

/// Kokkos's algorithms, such as transform_reduce, do the answer's work. These only look after
/// Views.
bool is_housekeeping(std::string_view label) {
  return label.starts_with("Kokkos::View") || label.starts_with("Kokkos::ScatterView") ||
         label.starts_with("Kokkos::Impl::") || label.starts_with("Kokkos::DynRankView");
}

bool belongs_to_given_space(std::uint32_t device_id) {
  constexpr std::size_t type_shift = 32 - tools::num_type_bits;
  // A SYCL queue on a CPU has the device number -1, which borrows from the type's bits.
  const std::uint32_t one_device = 1U << tools::num_instance_bits;
  return (device_id + one_device) >> type_shift == tools::device_id_root<Exec>() >> type_shift;
}

/// A kernel's id holds the number of its GPU, and a fence's does not.
std::uint32_t without_device_number(std::uint32_t device_id) {
  return tools::device_id_root<Exec>() + tools::identifier_from_devid(device_id).instance_id;
}

bool is_device(const Kokkos::Tools::SpaceHandle& space) {
  return separate_memory && std::string_view(space.name) == Memory::name();
}

template <Kernel::Pattern pattern>
void on_kernel(const char* label, std::uint32_t device_id, std::uint64_t* /*kernel_id*/) {
  if (std::string_view(label).starts_with("Kokkos::View::initialization")) {
    if (!recording->allocations.empty()) recording->allocations.back().initialised = true;
  } else if (!is_housekeeping(label)) {
    recording->kernels.push_back({pattern, label, belongs_to_given_space(device_id),
                                  without_device_number(device_id), next_order++});
  }
}

void on_copy(Kokkos::Tools::SpaceHandle to_space, const char* to_label, const void* to,
             Kokkos::Tools::SpaceHandle from_space, const char* from_label, const void* from,
             std::uint64_t bytes) {
  if (to == from) return;
  auto direction = Copy::Direction::within_a_space;
  // Kokkos names the source of a fill in two ways, with and without an instance.
  if (std::string_view(from_label) == "Scalar" || std::string_view(from_label) == "(none)") {
    direction = Copy::Direction::fill;
  } else if (is_device(to_space) != is_device(from_space)) {
    direction = is_device(to_space) ? Copy::Direction::to_device : Copy::Direction::to_host;
  }
  recording->copies.push_back({direction, to_label, from_label, bytes, next_order++});
}

void on_allocation(Kokkos::Tools::SpaceHandle space, const char* label, const void* /*data*/,
                   std::uint64_t bytes) {
  // Each backend grows buffers for reductions and scratch when it sees fit.
  if (is_kokkos_own(label) || std::string_view(label) == "[unlabeled]") return;
  recording->allocations.push_back({label, space.name, bytes, false, next_order++});
}

void on_fence(const char* label, std::uint32_t device_id, std::uint64_t* /*fence_id*/) {
  if (device_id - tools::device_id_root<Exec>() >= 1U << tools::num_instance_bits) return;
  const std::string_view name = label;
  const bool global =
      device_id == tools::device_id_root<Exec>() +
                       tools::int_for_synchronization_reason(
                           tools::SpecialSynchronizationCases::GlobalDeviceSynchronization);
  const bool internal = is_kokkos_own(name) || name.starts_with("HostSpace::") ||
                        name.starts_with("SharedAllocationRecord");
  const bool by_answer = !internal || name.find("Unnamed") != std::string_view::npos;
  recording->fences.push_back({label, global, by_answer, device_id, next_order++});
}

/// Listens for as long as it lives, so that an exception from the answer ends the recording too.
class Listening {
 public:
  explicit Listening(Events& events) {
    recording = &events;
    tools::set_begin_parallel_for_callback(on_kernel<Kernel::Pattern::parallel_for>);
    tools::set_begin_parallel_reduce_callback(on_kernel<Kernel::Pattern::parallel_reduce>);
    tools::set_begin_parallel_scan_callback(on_kernel<Kernel::Pattern::parallel_scan>);
    tools::set_begin_deep_copy_callback(on_copy);
    tools::set_allocate_data_callback(on_allocation);
    tools::set_begin_fence_callback(on_fence);
  }
  Listening(const Listening&) = delete;
  Listening& operator=(const Listening&) = delete;
  ~Listening() { tools::set_callbacks(before_); }

 private:
  tools::EventSet before_ = tools::get_callbacks();
};

}  // namespace

int Events::count(Copy::Direction direction) const {
  return static_cast<int>(std::count_if(
      copies.begin(), copies.end(), [&](const Copy& copy) { return copy.direction == direction; }));
}

int Events::count(Kernel::Pattern pattern) const {
  return static_cast<int>(std::count_if(kernels.begin(), kernels.end(), [&](const Kernel& kernel) {
    return kernel.pattern == pattern;
  }));
}

Events record(const std::function<void()>& call) {
  Events events;
  Kokkos::fence("dojo::check");
#if DOJO_SIMULATED
  sim::reset_counters();
  sim::trace_mark("answer");
#endif
  {
    const Listening listening(events);
    call();
  }
#if DOJO_SIMULATED
  events.left_work_pending = sim::pending_operations(Exec{}) > 0;
  const std::uint64_t fences = sim::counters().fences;
#endif
  Kokkos::fence("dojo::check");
#if DOJO_SIMULATED
  sim::trace_mark("checking");
  events.counters = sim::counters();
  events.counters.fences = fences;
#endif
  return events;
}

std::uint32_t instance_id(const Exec& exec) {
  return without_device_number(tools::device_id(exec));
}

void prepare_recorder() {
  tools::set_request_tool_settings_callback(
      [](std::uint32_t /*count*/, tools::ToolSettings* settings) {
        settings->requires_global_fencing = false;
      });
}

}  // namespace dojo::check
