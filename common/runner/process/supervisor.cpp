#include "runner/process/supervisor.hpp"

#include <fcntl.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/select.h>
#include <sys/wait.h>

#include <algorithm>
#include <csignal>
#include <cstring>

#include "runner/process/process_tree.hpp"
#include "runner/support/descriptor.hpp"

namespace dojo {
namespace {

/// Gives each descriptor its slot's number and closes all others: a pipe of another command that
/// stayed open in here would keep that command alive.
void arrange_descriptors(std::array<int, slot_count>& descriptors) {
  for (int& number : descriptors) number = ::fcntl(number, F_DUPFD, int{slot_count});
  for (int slot = 0; slot < slot_count; ++slot) {
    if (::dup2(descriptors[slot], slot) < 0) ::close(slot);
    if (slot >= slot_start_error) ::fcntl(slot, F_SETFD, FD_CLOEXEC);
  }
  for (const int number : numbered_entries("/proc/self/fd")) {
    if (number >= slot_count) ::close(number);
  }
}

[[noreturn]] void refuse_to_start(int descriptor, const std::string& reason) {
  write_all(descriptor, reason);
  ::_exit(127);
}

void lower_limit(decltype(RLIMIT_CORE) resource, rlim_t value) {
  rlimit limit{};
  ::getrlimit(resource, &limit);
  limit.rlim_max = std::min(limit.rlim_max, value == 0 ? 0 : value + 1);
  limit.rlim_cur = std::min(limit.rlim_max, value);
  ::setrlimit(resource, &limit);
}

[[noreturn]] void become_command(const Command& command) {
  ::setpgid(0, 0);
  ::prctl(PR_SET_PDEATHSIG, SIGKILL);
  // Command::before_exec may use the low numbers.
  const int complaints = ::fcntl(slot_start_error, F_DUPFD_CLOEXEC, 32);
  for (const Slot slot : {slot_start_error, slot_lifeline, slot_report}) ::close(slot);
  for (int number = 1; number < NSIG; ++number) std::signal(number, SIG_DFL);
  sigset_t none;
  sigemptyset(&none);
  ::sigprocmask(SIG_SETMASK, &none, nullptr);

  const Limits& limits = command.limits;
  if (!command.pass_through) lower_limit(RLIMIT_CORE, 0);
  if (limits.file_bytes > 0) lower_limit(RLIMIT_FSIZE, limits.file_bytes);
  // The supervisor acts sooner; this holds where /proc hides what is used.
  if (limits.cpu_seconds > 0) lower_limit(RLIMIT_CPU, static_cast<rlim_t>(limits.cpu_seconds) + 2);
  if (!command.folder.empty() && ::chdir(command.folder.c_str()) != 0) {
    refuse_to_start(complaints,
                    "cannot enter " + command.folder.string() + ": " + std::strerror(errno));
  }

  std::vector<std::string> words = command.argv;
  for (const auto& [name, value] : command.environment) words.push_back(name + "=" + value);
  std::vector<char*> pointers;
  pointers.reserve(words.size() + 2);
  for (std::string& word : words) pointers.push_back(word.data());
  pointers.insert(pointers.begin() + std::ssize(command.argv), nullptr);
  pointers.push_back(nullptr);
  try {
    if (command.before_exec) command.before_exec();
  } catch (const std::exception& error) {
    refuse_to_start(complaints, error.what());
  }
  // A file that was just written stays busy while another thread's child has yet to close it.
  for (int attempt = 0; attempt < 500; ++attempt) {
    ::execve(pointers[0], pointers.data(), &pointers[command.argv.size() + 1]);
    if (errno != ETXTBSY) break;
    ::usleep(10'000);
  }
  refuse_to_start(complaints, "cannot run " + command.argv[0] + ": " + std::strerror(errno));
}

/// Adds what the processes that are already gone have used.
void add_finished_usage(SupervisorReport& report) {
  rusage usage{};
  ::getrusage(RUSAGE_CHILDREN, &usage);
  for (const timeval& time : {usage.ru_utime, usage.ru_stime}) {
    report.cpu_seconds +=
        static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
  }
  report.peak_memory_bytes =
      std::max(report.peak_memory_bytes, static_cast<std::uint64_t>(usage.ru_maxrss) * 1024);
}

std::optional<Ending> broken_limit(const Limits& limits, SupervisorReport& report) {
  const ProcessTree tree = descendants_of(::getpid());
  report.cpu_seconds = tree.cpu_seconds;
  report.peak_memory_bytes = std::max(report.peak_memory_bytes, tree.memory_bytes);
  add_finished_usage(report);
  if (limits.processes > 0 && tree.threads > limits.processes) return Ending::process_limit;
  if (limits.memory_bytes > 0 && tree.memory_bytes > limits.memory_bytes) {
    return Ending::memory_limit;
  }
  if (limits.cpu_seconds > 0 && report.cpu_seconds > limits.cpu_seconds) return Ending::cpu_limit;
  return std::nullopt;
}

/// Waits for a child's end, the lifeline's end or the next look at the limits.
bool lifeline_was_cut() {
  sigset_t blocked;
  sigfillset(&blocked);
  sigdelset(&blocked, SIGCHLD);
  fd_set readable;
  FD_ZERO(&readable);
  FD_SET(slot_lifeline, &readable);
  const timespec interval{0, 25'000'000};
  return ::pselect(slot_lifeline + 1, &readable, nullptr, nullptr, &interval, &blocked) > 0;
}

SupervisorReport watch_command(pid_t child, const Limits& limits) {
  SupervisorReport report{Ending::signalled, SIGKILL};
  while (!lifeline_was_cut()) {
    int status = 0;
    for (pid_t ended = 0; (ended = ::waitpid(-1, &status, WNOHANG)) > 0;) {
      if (ended != child) continue;
      report.ending = WIFEXITED(status) ? Ending::exited : Ending::signalled;
      report.code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
      return report;
    }
    if (const auto ending = broken_limit(limits, report)) {
      report.ending = *ending;
      break;
    }
  }
  return report;
}

/// Orphans are adopted here, so having no children means having no descendants.
void kill_descendants(pid_t group) {
  ::kill(-group, SIGKILL);
  while (true) {
    pid_t ended = 0;
    while ((ended = ::waitpid(-1, nullptr, WNOHANG)) > 0) continue;
    if (ended < 0) return;
    for (const pid_t pid : descendants_of(::getpid()).members) ::kill(pid, SIGKILL);
    ::usleep(1000);
  }
}

}  // namespace

void supervise(const Command& command, std::array<int, slot_count> descriptors) {
  // In a session of its own it survives whatever kills dojo's process group.
  ::setsid();
  ::prctl(PR_SET_CHILD_SUBREAPER, 1);
  ::prctl(PR_SET_NAME, "supervisor");
  arrange_descriptors(descriptors);
  std::signal(SIGCHLD, [](int) {});
  const pid_t child = ::fork();
  if (child < 0) {
    refuse_to_start(slot_start_error,
                    std::string("cannot start a process: ") + std::strerror(errno));
  }
  if (child == 0) become_command(command);
  ::setpgid(child, child);

  SupervisorReport report = watch_command(child, command.limits);
  kill_descendants(child);
  report.cpu_seconds = 0;
  add_finished_usage(report);
  write_all(slot_report, {reinterpret_cast<const char*>(&report), sizeof report});
  ::_exit(0);
}

}  // namespace dojo
