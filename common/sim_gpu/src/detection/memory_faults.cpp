#include "detection/memory_faults.hpp"

#include <pthread.h>

#include <algorithm>

#include "core/text.hpp"
#include "detection/host_only.hpp"
#include "detection/virtual_calls.hpp"
#include "memory/host_views.hpp"
#include "reporting/naming.hpp"
#include "reporting/report.hpp"
#include "symbols/program_image.hpp"

namespace dojo::sim::detail {
namespace {

constexpr Address null_page_end = 1U << 16U;

constexpr const char* overflow_advice =
    "A scratch View that does not fit gets a null pointer, and a GPU stops with an illegal "
    "address. Pass set_scratch_size the sum of shmem_size(...) of all such Views, and make them "
    "before any loop: each one made takes new bytes.";

struct HarmlessMemory {
  std::vector<Span> spans;
};

bool is_on_host_stack(Address address) {
  pthread_attr_t attributes;
  if (pthread_getattr_np(pthread_self(), &attributes) != 0) return false;
  void* begin = nullptr;
  std::size_t size = 0;
  pthread_attr_getstack(&attributes, &begin, &size);
  pthread_attr_destroy(&attributes);
  return Span{address_of(begin), size}.contains(address);
}

[[noreturn]] void fail_host_memory(const KernelRun& run, Address address, bool is_write,
                                   SiteId site) {
  std::string what = "host memory through a pointer";
  std::string advice =
      "A GPU cannot reach it: the kernel stops with an illegal address. Copy the data, such as a "
      "std::vector's, into a View. If the pointer is `this`, use KOKKOS_CLASS_LAMBDA.";
  if (traits_of(site).is_generator) {
    what = "a random pool in host memory";
    advice =
        "A GPU cannot reach it. Give the pool's type the execution space that the kernel runs on.";
  } else if (host_view_at(address) != nullptr) {
    what = element_at(address);
    advice =
        "A GPU cannot reach it, and aborts. Give the kernel the device View, not its mirror. A "
        "kernel whose launch names no space runs on the default one, the device.";
  } else if (const Symbol variable = symbol_at(address); !variable.name.empty()) {
    what = text({"the host's global or static variable \"", demangle(variable.name), "\""});
    advice =
        "A GPU cannot reach it. Copy its value into a local that the lambda captures, make it "
        "constexpr, or keep it in a View.";
  } else if (is_on_host_stack(address)) {
    what = "a variable on the host's stack, through `this`, a reference or a pointer";
    advice =
        "A GPU cannot reach it: the kernel stops with an illegal address. Capture by value with "
        "KOKKOS_LAMBDA; in a member function use KOKKOS_CLASS_LAMBDA, or copy members to locals.";
  }
  fail(Kind::wrong_side, {text({run.operation.name, is_write ? " wrote to " : " read ", what}),
                          {run.place(site)},
                          advice});
}

}  // namespace

bool is_known_harmless(Address address) {
  const auto& spans = the<HarmlessMemory>().spans;
  return std::any_of(spans.begin(), spans.end(), [&](Span span) { return span.contains(address); });
}

void check_outside_access(KernelRun& run, Span bytes, bool is_write, SiteId site) {
  if (bytes.begin < null_page_end) fail_null_access(run, site);
  if (this_thread.arguments.contains(bytes.begin)) {
    fail(Kind::race, {run.operation.name + " changes a member of its own functor",
                      {run.place(site)},
                      "On a GPU all threads read one constant copy of the functor, and the host "
                      "never sees it again. Keep the value in a local, a View or a reduction."});
  }
  if (check_virtual_table(run, bytes.begin, site)) return;
  auto& harmless = the<HarmlessMemory>().spans;
  const auto [storage, segment] = storage_at(bytes.begin);
  if (storage == Storage::thread_local_variable) {
    harmless.push_back(segment);  // Kokkos keeps its switch for reference counting there.
    return;
  }
  if (storage != Storage::none) {
    const Symbol symbol = symbol_at(bytes.begin);
    const bool is_users = !is_library_name(qualified_name(symbol.name));
    if (storage == Storage::constant || !is_users) {
      harmless.push_back(symbol.span.size != 0 ? symbol.span : bytes);
      return;
    }
  }
  fail_if_in_host_function(site);
  fail_host_memory(run, bytes.begin, is_write, site);
}

void fail_null_access(const KernelRun& run, SiteId site) {
  if (run.launch.policy != PolicyKind::team) {
    fail(Kind::bad_memory,
         {text({run.operation.name, " used a null pointer, or a View that was never allocated"}),
          {run.place(site)},
          "On a GPU the kernel stops with an illegal address. Construct the View with a label and "
          "sizes."});
  }
  const TeamShape& shape = run.launch.teams;
  fail(
      Kind::bad_memory,
      {text({run.operation.name, " used more scratch than its policy asks for, or a null pointer"}),
       {run.place(site), {run.operation.queued_at, "the kernel is launched"}},
       text({"The policy asks for ", shape.per_team[0], " bytes per team and ", shape.per_thread[0],
             " per thread at level 0, and ", shape.per_team[1], " and ", shape.per_thread[1],
             " at level 1. ", overflow_advice})});
}

void fail_outside_block(const Allocation& allocation, Span bytes, std::string_view who,
                        bool is_write, const Place& place) {
  const char* verb = is_write ? " wrote " : " read ";
  if (allocation.is_freed) {
    fail(Kind::bad_memory,
         {text({who, verb, name_of(allocation), " after it was freed"}),
          {place, {allocation.freed_at, "it was freed"}},
          "On a GPU the memory may by now be another View's. A raw pointer or an unmanaged View "
          "does not keep a View alive: hold on to the View itself."});
  }
  const bool is_before = bytes.begin < allocation.data.begin;
  const Address first_outside =
      is_before ? bytes.begin : std::max(bytes.begin, allocation.data.end());
  fail(Kind::bad_memory,
       {text({who, verb, "out of bounds, ", is_before ? "before the start" : "past the end", " of ",
              element_at(first_outside), "; it has ", allocation.data.size, " bytes"}),
        {place},
        allocation.kind == MemoryKind::scratch
            ? "On a GPU this touches other data, or stops the kernel. Stay within the scratch that "
              "set_scratch_size asks for."
            : "On a GPU this touches other data, or stops the kernel. Check the size and the "
              "offset."});
}

void check_can_be_freed(void* block) {
  const RuntimeScope scope;
  const Address address = address_of(block);
  const Allocation* allocation = allocation_near(address);
  const char* how = " twice";
  if (allocation == nullptr) {
    how = " as if it were SimGpu's";
  } else if (!allocation->is_freed) {
    if (address == allocation->data.begin || address == allocation->header.begin) return;
    how = " from its middle";
  }
  fail(Kind::bad_memory,
       {text({"the program freed ", name_at(address), how}),
        {{current_site()}},
        "On a GPU this is an error. Free each block once, in the space that it came from."});
}

Finding unwritten_read(const KernelRun& run, const Allocation& allocation, Span bytes,
                       SiteId site) {
  if (run.first_unwritten_read) return {};
  Finding finding{
      text({run.operation.name, " read ", element_at(bytes.begin), " before it was written"}),
      {run.place(site)},
      "On a GPU scratch holds whatever an earlier team left there. Write it first, and put a "
      "team_barrier() before other threads read it."};
  if (allocation.kind != MemoryKind::scratch) {
    finding.places.push_back({allocation.made_at, "it is allocated without initialising"});
    finding.advice =
        "On a GPU such memory holds whatever was there before. Write each element before it is "
        "read, or let the View initialise itself.";
  }
  return finding;
}

void fail_unordered(Address address, const Party& first, const Party& second) {
  const Operation& pending = *first.operation;
  const Place earlier{first.site, pending.name + (first.is_write ? " writes it" : " reads it"),
                      pending.queued_at};
  if (second.operation == nullptr) {
    fail(Kind::too_early,
         {text({"host code ", second.is_write ? "wrote " : "read ", element_at(address), " while ",
                pending.name, " may still be ", first.is_write ? "writing" : "reading", " it"}),
          {{second.site}, earlier},
          "On a GPU a kernel, a deep_copy on an instance and a reduction into a View all return "
          "before they are done. Call fence() on that instance first."});
  }
  const Operation& later = *second.operation;
  const Place other{second.site, later.name + (second.is_write ? " writes it" : " reads it"),
                    later.queued_at};
  if (pending.shares_graph_with(later)) {
    fail(Kind::race,
         {text({"two nodes of a graph, ", pending.name, " and ", later.name, ", share ",
                element_at(address), ", and no edge orders them"}),
          {other, earlier},
          "On a GPU nodes run side by side unless a path of edges leads from one to the "
          "other. Make one a successor of the other; when_all joins several."});
  }
  fail(Kind::too_early,
       {text({pending.name, " and ", later.name, " share ", element_at(address),
              " on two instances, with no fence between them"}),
        {other, earlier},
        "On a GPU two instances run side by side. Queue both on the same instance, or fence the "
        "first before queueing the second."});
}

}  // namespace dojo::sim::detail
