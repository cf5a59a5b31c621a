#include "detection/host_only.hpp"

#include <cstdio>
#include <cstdlib>
#include <iostream>
#include <vector>

#include "core/text.hpp"
#include "memory/allocation.hpp"
#include "reporting/report.hpp"
#include "symbols/program_image.hpp"
#include "symbols/source_lines.hpp"
#include "work/kernel_run.hpp"

namespace dojo::sim::detail {
namespace {

constexpr std::array trapped_signals = {SIGSEGV, SIGBUS, SIGFPE};

constexpr const char* host_function_advice =
    "Only the host can do that; a GPU's compiler refuses it, or the kernel aborts. Do it before "
    "the launch. Inside a kernel, use scratch memory and nested ranges such as TeamThreadRange.";

/// Stands in for a stream's buffer. The stream's operators are compiled, and cannot be hooked.
class StreamTrap : public std::streambuf {
 public:
  void set_on(std::ostream& stream) {
    stream_ = &stream;
    real_ = swap_buffer(this);
  }

  void lift() { swap_buffer(real_); }

 private:
  std::streambuf* swap_buffer(std::streambuf* buffer) {
    const auto state = stream_->rdstate();
    std::streambuf* before = stream_->rdbuf(buffer);
    stream_->clear(state);
    return before;
  }

  static void refuse() {
    if (this_thread.mode != Mode::kernel) return;
    fail_host_only("wrote to std::cout or std::cerr",
                   "A GPU has no streams, and its compiler refuses this. Use Kokkos::printf.");
  }

  int_type overflow(int_type c) override {
    refuse();
    if (traits_type::eq_int_type(c, traits_type::eof())) return traits_type::not_eof(c);
    return real_ != nullptr ? real_->sputc(traits_type::to_char_type(c)) : traits_type::eof();
  }

  int sync() override {
    refuse();
    return real_ != nullptr ? real_->pubsync() : 0;
  }

  std::ostream* stream_ = nullptr;
  std::streambuf* real_ = nullptr;
};

struct Traps {
  std::array<StreamTrap, 3> streams;
  std::vector<char> signal_stack = std::vector<char>(128U << 10U);
};

void on_signal(int number, siginfo_t* info, void* /*context*/) {
  if (this_thread.stack.size == 0) {
    std::signal(number, SIG_DFL);  // Another thread has crashed, and will do so again.
    return;
  }
  const RuntimeScope scope;
  const KernelRun& run = *running_kernel;
  if (run.first_unwritten_read) fail(Kind::bad_memory, *run.first_unwritten_read);
  const Place place = run.place(current_site());
  if (number == SIGFPE) {
    fail(Kind::abort, {run.operation.name + " divided an integer by zero",
                       {place},
                       "A GPU goes on with a meaningless value. Test the divisor first."});
  }
  const Allocation* block = allocation_near(address_of(info->si_addr));
  if (block != nullptr && block->kind == MemoryKind::stack) {
    fail(Kind::bad_memory, {"a thread of " + run.operation.name + " ran out of stack",
                            {place},
                            "A GPU's threads have little stack. Avoid deep recursion, and keep "
                            "large arrays in scratch."});
  }
  fail(Kind::bad_memory,
       {run.operation.name + " used an invalid address",
        {place},
        "On a GPU the kernel stops with an illegal address. Check its pointers."});
}

[[noreturn]] void fail_host_call(const char* what, const char* advice, SiteId site) {
  fail(Kind::host_only_call,
       {text({running_kernel->operation.name, " ", what}), {running_kernel->place(site)}, advice});
}

}  // namespace

void fail_if_in_host_function(SiteId site) {
  const char* what = nullptr;
  bool has_reached_kokkos = false;
  for (const Address frame : frames_of(site)) {
    const std::string name = qualified_name(symbol_at(frame - 1).name);
    if (!is_library_name(name) || (has_reached_kokkos && name.starts_with("dojo::sim"))) break;
    has_reached_kokkos |= name.starts_with("Kokkos::");
    if (starts_with_any(name, {"Kokkos::Impl::SharedAllocationRecord", "Kokkos::Impl::ViewCtorProp",
                               "Kokkos::view_alloc", "Kokkos::create_mirror", "Kokkos::resize"})) {
      what = "allocated a View, or asked for its label";
    } else if (name.starts_with("Kokkos::deep_copy")) {
      what = "called deep_copy";
    } else if (what == nullptr &&
               starts_with_any(name, {"Kokkos::RangePolicy", "Kokkos::Impl::ImplRangePolicy"})) {
      what = "launched another kernel";
    }
  }
  if (what != nullptr) fail_host_call(what, host_function_advice, site);
}

void fail_host_only(const char* what, const char* advice) {
  const RuntimeScope scope;
  const SiteId site = current_site();
  fail_if_in_host_function(site);
  fail_host_call(what, advice, site);
}

void report_abort(const char* message) {
  const RuntimeScope scope;
  std::string_view words = message;
  while (words.ends_with('\n')) words.remove_suffix(1);
  const bool is_in_kernel = scope.before() == Mode::kernel;
  const std::string who = is_in_kernel ? running_kernel->operation.name : "host code";
  const Place place = is_in_kernel ? running_kernel->place(current_site()) : Place{current_site()};
  if (words.starts_with("Kokkos") &&
      contains_any(words,
                   {"subview bounds", "out of bounds", "bounds error of view", "Array: index"})) {
    fail(Kind::bad_memory,
         {text({who, " went out of bounds: ", words}),
          {place},
          "A GPU does not check: it touches other data, or stops with an illegal address."});
  }
  if (words.starts_with("Kokkos") && contains_any(words, {"tile dim", "TeamPolicy error"})) {
    fail(Kind::teams,
         {text({"a policy is outside its limits: ", words}), {place}, "A GPU refuses the launch."});
  }
  if (is_in_kernel) {
    fail(Kind::abort, {text({who, " called Kokkos::abort: ", words}),
                       {place},
                       "On a GPU this prints the message and ends the program at the next fence."});
  }
  print_all_kernel_output();
  const SourceLine source = user_line(place.site);
  std::fprintf(stderr, "%s\n",
               text({words, source.line > 0 ? "\n  " + to_string(source) : ""}).c_str());
  std::abort();
}

HostCall::HostCall(const char* what) {
  if (before() == Mode::kernel) fail_host_call(what, host_function_advice, current_site());
}

KernelTraps::KernelTraps() {
  auto& traps = the<Traps>();
  traps.streams[0].set_on(std::cout);
  traps.streams[1].set_on(std::cerr);
  traps.streams[2].set_on(std::clog);

  stack_t stack{};
  stack.ss_sp = traps.signal_stack.data();
  stack.ss_size = traps.signal_stack.size();
  sigaltstack(&stack, &signal_stack_);
  struct sigaction action{};
  action.sa_sigaction = on_signal;
  action.sa_flags = SA_SIGINFO | SA_ONSTACK;
  for (std::size_t k = 0; k < trapped_signals.size(); ++k) {
    sigaction(trapped_signals[k], &action, &handlers_[k]);
  }
}

KernelTraps::~KernelTraps() {
  for (std::size_t k = 0; k < trapped_signals.size(); ++k) {
    sigaction(trapped_signals[k], &handlers_[k], nullptr);
  }
  sigaltstack(&signal_stack_, nullptr);
  for (StreamTrap& trap : the<Traps>().streams) trap.lift();
}

}  // namespace dojo::sim::detail
