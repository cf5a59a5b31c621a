#include <csignal>
#include <cstring>

#include "runner/process/process.hpp"
#include "runner/support/text.hpp"

namespace dojo {
namespace {

std::string describe_signal(int number) {
  switch (number) {
    case SIGSEGV:
      return "crashed with a segmentation fault (SIGSEGV): it used memory that is not its own, or "
             "recursed without end";
    case SIGBUS:
      return "crashed with a bus error (SIGBUS): it used an address that does not exist";
    case SIGABRT:
      return "aborted (SIGABRT)";
    case SIGFPE:
      return "crashed with an arithmetic error (SIGFPE), such as an integer division by zero";
    case SIGILL:
    case SIGTRAP:
      return std::string("crashed on a trap (") + (number == SIGILL ? "SIGILL" : "SIGTRAP") +
             "), as when a function ends without returning its value";
    case SIGKILL:
      return "was killed (SIGKILL), perhaps because the machine ran out of memory";
    default:
      return "was ended by signal " + std::to_string(number) + " (" + ::strsignal(number) + ")";
  }
}

std::string describe_size(std::uint64_t bytes) {
  return bytes >= mebibyte ? std::to_string(bytes / mebibyte) + " MiB"
                           : std::to_string(bytes) + " bytes";
}

}  // namespace

Ending ending_by_signal(int signal) {
  if (signal == SIGXCPU) return Ending::cpu_limit;
  return signal == SIGXFSZ ? Ending::file_limit : Ending::signalled;
}

std::string describe_ending(const ProcessResult& result, const Limits& limits) {
  switch (result.ending) {
    case Ending::exited:
      return "exited with status " + std::to_string(result.code);
    case Ending::signalled:
      return describe_signal(result.code);
    case Ending::cpu_limit:
      return "used more than " + format_number(limits.cpu_seconds) + " s of CPU time";
    case Ending::wall_limit:
      return "had not finished after " + format_number(limits.wall_seconds) + " s";
    case Ending::memory_limit:
      return "used more than " + describe_size(limits.memory_bytes) + " of memory";
    case Ending::output_limit:
      return "printed more than " + describe_size(limits.output_bytes) + " of output";
    case Ending::file_limit:
      return "wrote a file of more than " + describe_size(limits.file_bytes);
    case Ending::process_limit:
      return "started more than " + std::to_string(limits.processes) + " processes and threads";
    case Ending::not_started:
      break;
  }
  return "could not be started: " + result.output;
}

}  // namespace dojo
