#include "scheduling/printing.hpp"

#include <cstdio>
#include <cstring>

#include "core/text.hpp"
#include "detection/formats.hpp"
#include "detection/hooks.hpp"
#include "reporting/counting.hpp"
#include "reporting/report.hpp"

namespace dojo::sim::detail {

void print_in_kernel(KernelRun& run, const char* format, va_list arguments) {
  ++counts.printf_calls;
  std::string& output = run.operation.output;
  if (const char size = unportable_size(format); size != 0) {
    output += format;
    suspect({text({run.operation.name, " prints with %", std::string(1, size),
                   ", so SimGpu left the format as it stands"}),
             {run.place(current_site())},
             "CUDA's printf knows only the sizes h, l and ll. Cast to long long and use %lld."});
    return;
  }
  va_list again;
  va_copy(again, arguments);
  if (const int length = std::vsnprintf(nullptr, 0, format, again); length > 0) {
    output.resize(output.size() + length);
    std::vsnprintf(&output[output.size() - length], length + 1, format, arguments);
  }
  va_end(again);
}

void print(const Printed* types, std::size_t count, const char* format, ...) {
  const ModeScope mode(Mode::runtime);
  va_list arguments;
  va_start(arguments, format);
  if (mode.before() == Mode::kernel) {
    check_format(*running_kernel, format, {types, count});
    print_in_kernel(*running_kernel, format, arguments);
  } else {
    std::vprintf(format, arguments);
  }
  va_end(arguments);
}

void check_printed_text(const char* format, const char* text) {
  // With %p the pointer may be printed and never followed.
  if (text == nullptr || std::strstr(format, "%p") != nullptr) return;
  DOJO_SIM_CHECK(text, 1, AccessKind::load);
}

}  // namespace dojo::sim::detail
