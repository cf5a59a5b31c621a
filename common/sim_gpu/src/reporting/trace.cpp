#include "reporting/trace.hpp"

#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <cstdlib>
#include <cstring>

#include "core/settings.hpp"
#include "core/thread_state.hpp"

namespace dojo::sim::detail {
namespace {

std::FILE* open_trace() {
  const char* path = std::getenv("DOJO_SIM_TRACE");
  if (path == nullptr || *path == '\0') return nullptr;
  std::FILE* file = std::fopen(path, "we");
  if (file == nullptr) {
    std::fprintf(stderr, "SimGpu: cannot write the trace \"%s\" (DOJO_SIM_TRACE): %s.\n", path,
                 std::strerror(errno));
    _exit(2);
  }
  std::fprintf(file, "{\"event\":\"trace\",\"schema\":1,\"seed\":%s}\n",
               std::to_string(settings().seed).c_str());
  return file;
}

std::FILE* trace_file() {
  static std::FILE* const file = open_trace();
  return file;
}

}  // namespace

bool is_tracing() { return trace_file() != nullptr; }

std::string json_string(std::string_view raw) {
  std::string out = "\"";
  for (const char c : raw) {
    if (static_cast<unsigned char>(c) < ' ') {
      std::array<char, 8> escape{};
      std::snprintf(escape.data(), escape.size(), "\\u%04x", c);
      out += escape.data();
    } else {
      if (c == '"' || c == '\\') out += '\\';
      out += c;
    }
  }
  return out + '"';
}

void trace(const char* event, std::initializer_list<Piece> members) {
  if (!is_tracing()) return;
  std::fprintf(trace_file(), "{\"event\":\"%s\"%s}\n", event, text(members).c_str());
  std::fflush(trace_file());  // The program may crash next.
}

void trace_fault(const Fault& fault) {
  trace("fault", {",\"kind\":", json_string(fault.kind), ",\"file\":", json_string(fault.file),
                  ",\"line\":", fault.line, ",\"text\":", json_string(fault.text)});
}

}  // namespace dojo::sim::detail

void dojo::sim::trace_mark(std::string_view text) {
  const detail::RuntimeScope scope;
  detail::trace("mark", {",\"text\":", detail::json_string(text)});
}
