#include "runner/process/process.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/socket.h>
#include <sys/wait.h>

#include <algorithm>
#include <chrono>
#include <csignal>
#include <cstring>

#include "runner/process/supervisor.hpp"
#include "runner/support/descriptor.hpp"
#include "runner/support/error.hpp"
#include "runner/support/places.hpp"
#include "runner/support/text.hpp"

namespace dojo {
namespace {

constexpr std::size_t channel_capacity = 16 * mebibyte;

/// Made of sockets, because a program can reopen a pipe through /proc and read from its far end.
struct Pipe {
  Descriptor reader;
  Descriptor writer;
  std::string bytes;

  Pipe() {
    std::array<int, 2> ends{};
    if (::socketpair(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0, ends.data()) != 0) {
      throw UserError(std::string("cannot make a pipe: ") + std::strerror(errno));
    }
    reader = Descriptor(ends[0]);
    writer = Descriptor(ends[1]);
  }

  void receive() {
    std::array<char, 65536> buffer{};
    const ssize_t count = ::read(reader.get(), buffer.data(), buffer.size());
    if (count > 0) bytes.append(buffer.data(), static_cast<std::size_t>(count));
    if (count == 0 || (count < 0 && errno != EINTR)) reader.close();
  }
};

/// @p command with its program's full path and its whole environment.
Command spell_out(Command command) {
  if (const auto program = find_program(command.argv.at(0))) command.argv[0] = program->string();
  for (char** entry = environ; command.inherit_environment && *entry != nullptr; ++entry) {
    const std::string_view text = *entry;
    const auto hides = [&](const std::string& prefix) { return text.starts_with(prefix); };
    const std::size_t equals = text.find('=');
    if (equals == std::string::npos || std::ranges::any_of(command.hidden_variables, hides))
      continue;
    command.environment.emplace(text.substr(0, equals), text.substr(equals + 1));
  }
  if (command.channel_input) command.environment["DOJO_CHANNEL"] = "3,4";
  return command;
}

/// Dojo's side of one supervised command.
class RunningCommand {
 public:
  explicit RunningCommand(const Command& command) : limits_(command.limits) {
    const Descriptor nothing(::open("/dev/null", O_RDONLY | O_CLOEXEC));
    Pipe channel_in;
    write_all(channel_in.writer.get(), command.channel_input.value_or(""));
    const int output = output_.writer.get();
    std::array<int, slot_count> slots{nothing.get(),
                                      output,
                                      output,
                                      -1,
                                      -1,
                                      start_error_.writer.get(),
                                      lifeline_.reader.get(),
                                      report_.writer.get()};
    if (command.pass_through) {
      for (const Slot slot : {slot_input, slot_output, slot_error}) slots[slot] = slot;
    }
    if (command.channel_input) {
      slots[slot_channel_in] = channel_in.reader.get();
      slots[slot_channel_out] = channel_.writer.get();
    }
    sigset_t all;
    sigset_t before;
    sigfillset(&all);
    ::pthread_sigmask(SIG_SETMASK, &all, &before);
    supervisor_ = ::fork();
    if (supervisor_ == 0) supervise(command, slots);
    if (supervisor_ < 0) {
      start_error_.bytes = std::string("cannot start a process: ") + std::strerror(errno);
    }
    ::pthread_sigmask(SIG_SETMASK, &before, nullptr);
    for (Pipe* pipe : incoming()) pipe->writer.close();
  }

  ProcessResult finish(const Cancellation* cancellation) {
    while (report_.reader.is_open()) {
      receive(20);
      const bool cancelled = caught_signal() != 0 || (cancellation && cancellation->requested());
      if (cancelled) stop(Ending::signalled);
      if (limits_.wall_seconds > 0 && seconds() > limits_.wall_seconds) stop(Ending::wall_limit);
      // Only a process that is stuck in a driver can keep the supervisor this long.
      if (stopped_for_ && seconds() > stopped_at_ + 60) ::kill(supervisor_, SIGKILL);
    }
    // A pipe holds less than this many reads; the bound is for a writer that got away.
    for (int reads = 0; reads < 64 && receive(0);) ++reads;
    while (supervisor_ > 0 && ::waitpid(supervisor_, nullptr, 0) < 0 && errno == EINTR) continue;
    throw_if_cancelled(cancellation);
    return result();
  }

 private:
  std::array<Pipe*, 4> incoming() { return {&output_, &channel_, &start_error_, &report_}; }

  [[nodiscard]] double seconds() const {
    return std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  }

  void stop(Ending reason) {
    if (supervisor_ < 0) return;
    ::kill(supervisor_, SIGCONT);
    if (stopped_for_) return;
    stopped_for_ = reason;
    stopped_at_ = seconds();
    lifeline_.writer.close();
  }

  /// Returns whether any pipe had news.
  bool receive(int milliseconds) {
    std::array<pollfd, 4> polled{};
    const auto pipes = incoming();
    for (std::size_t i = 0; i < pipes.size(); ++i) polled[i] = {pipes[i]->reader.get(), POLLIN, 0};
    if (::poll(polled.data(), polled.size(), milliseconds) <= 0) return false;
    for (std::size_t i = 0; i < pipes.size(); ++i) {
      if (polled[i].revents != 0) pipes[i]->receive();
    }
    cap(output_, limits_.output_bytes);
    cap(channel_, channel_capacity);
    return true;
  }

  void cap(Pipe& pipe, std::size_t capacity) {
    if (capacity == 0 || pipe.bytes.size() <= capacity) return;
    pipe.bytes.resize(capacity);
    stop(Ending::output_limit);
  }

  ProcessResult result() {
    SupervisorReport report{Ending::signalled, SIGKILL};  // Stands if the supervisor was killed.
    if (report_.bytes.size() == sizeof report) {
      std::memcpy(&report, report_.bytes.data(), sizeof report);
    }
    ProcessResult result{stopped_for_.value_or(report.ending),
                         report.code,
                         std::move(output_.bytes),
                         std::move(channel_.bytes),
                         report.cpu_seconds,
                         seconds(),
                         report.peak_memory_bytes};
    if (result.ending == Ending::signalled) result.ending = ending_by_signal(result.code);
    if (!start_error_.bytes.empty()) {
      result.ending = Ending::not_started;
      result.output = start_error_.bytes;
    }
    return result;
  }

  Limits limits_;
  Pipe output_, channel_, start_error_, report_, lifeline_;
  pid_t supervisor_ = -1;
  std::chrono::steady_clock::time_point start_ = std::chrono::steady_clock::now();
  std::optional<Ending> stopped_for_;
  double stopped_at_ = 0;
};

}  // namespace

ProcessResult run_process(const Command& command, const Cancellation* cancellation) {
  throw_if_cancelled(cancellation);
  return RunningCommand(spell_out(command)).finish(cancellation);
}

std::optional<fs::path> find_program(const std::string& name) {
  if (contains(name, "/")) {
    return ::access(name.c_str(), X_OK) == 0 ? std::optional<fs::path>(name) : std::nullopt;
  }
  for (const std::string& folder : split(environment_variable("PATH"), ':')) {
    std::error_code ignored;
    fs::path candidate = fs::absolute(fs::path(folder) / name, ignored);
    if (fs::is_regular_file(candidate, ignored) && ::access(candidate.c_str(), X_OK) == 0) {
      return candidate;
    }
  }
  return std::nullopt;
}

}  // namespace dojo
