#include "grading/sandbox/syscall_filter.hpp"

#include <fcntl.h>
#include <linux/audit.h>
#include <linux/seccomp.h>
#include <linux/sockios.h>
#include <sched.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/socket.h>
#include <sys/syscall.h>

#include <cerrno>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <stdexcept>
#include <system_error>

namespace dojo::grading {
namespace {

// All are little-endian, so an argument's low half comes first.
#if defined(__x86_64__)
constexpr std::uint32_t native_architecture = AUDIT_ARCH_X86_64;
#elif defined(__AARCH64EL__)
constexpr std::uint32_t native_architecture = AUDIT_ARCH_AARCH64;
#elif defined(__powerpc64__) && defined(__LITTLE_ENDIAN__)
constexpr std::uint32_t native_architecture = AUDIT_ARCH_PPC64LE;
#else
constexpr std::uint32_t native_architecture = 0;
#endif

/// io_uring, clone3, openat2 and what came since keep their arguments where no filter can look, or
/// do old things in new ways. Libraries fall back on the old calls when these are "not
/// implemented".
constexpr std::uint32_t first_modern_call = 424;

constexpr std::uint32_t report_descriptor = 4;

/// A test of a system call's argument: whether its bits under `mask` equal `value`.
struct Argument {
  unsigned index;
  std::uint32_t value;
  std::uint32_t mask = ~0U;
};

class FilterBuilder {
 public:
  FilterBuilder() {
    load(offsetof(seccomp_data, arch));
    jump(BPF_JEQ, native_architecture, 1, 0);
    fail(ENOSYS);
    load(offsetof(seccomp_data, nr));
    jump(BPF_JGE, first_modern_call, 0, 1);
    fail(ENOSYS);
  }

  void deny(std::initializer_list<std::uint32_t> calls) {
    load(offsetof(seccomp_data, nr));
    for (const std::uint32_t call : calls) {
      jump(BPF_JEQ, call, 0, 1);
      fail(EPERM);
    }
  }

  void deny_if(std::uint32_t call, Argument argument) { deny_when(call, argument, true); }
  void deny_unless(std::uint32_t call, Argument argument) { deny_when(call, argument, false); }

  SyscallFilter allow_the_rest() {
    add(BPF_RET | BPF_K, SECCOMP_RET_ALLOW);
    return program_;
  }

 private:
  void deny_when(std::uint32_t call, Argument argument, bool matches) {
    load(offsetof(seccomp_data, nr));
    jump(BPF_JEQ, call, 0, 4);
    load(offsetof(seccomp_data, args) + (argument.index * sizeof(std::uint64_t)));
    add(BPF_ALU | BPF_AND | BPF_K, argument.mask);
    jump(BPF_JEQ, argument.value, matches ? 0 : 1, matches ? 1 : 0);
    fail(EPERM);
  }

  void add(std::uint16_t code, std::uint32_t operand) { program_.push_back({code, 0, 0, operand}); }
  void load(std::uint32_t offset) { add(BPF_LD | BPF_W | BPF_ABS, offset); }
  void fail(std::uint32_t error) { add(BPF_RET | BPF_K, SECCOMP_RET_ERRNO | error); }
  void jump(int test, std::uint32_t value, std::uint8_t if_true, std::uint8_t if_false) {
    program_.push_back({static_cast<std::uint16_t>(BPF_JMP | test), if_true, if_false, value});
  }

  SyscallFilter program_;
};

/// CUDA's driver makes a local socket. One that needs a connection, and can get none, is harmless.
void deny_network(FilterBuilder& filter) {
  constexpr std::uint32_t type_without_seqpacket_bit = 0xb;
  for (const std::uint32_t call : {SYS_socket, SYS_socketpair}) {
    filter.deny_unless(call, {0, AF_UNIX});
    filter.deny_unless(call, {1, SOCK_STREAM, type_without_seqpacket_bit});
  }
  filter.deny({SYS_connect, SYS_accept, SYS_accept4});
#ifdef SYS_socketcall
  filter.deny({SYS_socketcall, SYS_ipc});
#endif
}

void deny_reaching_out(FilterBuilder& filter) {
  filter.deny({SYS_ptrace, SYS_process_vm_readv, SYS_process_vm_writev, SYS_setpriority,
               SYS_ioprio_set, SYS_perf_event_open, SYS_bpf, SYS_userfaultfd, SYS_syslog});
  filter.deny({SYS_mount, SYS_umount2, SYS_unshare, SYS_setns, SYS_open_by_handle_at});
  filter.deny({SYS_keyctl, SYS_add_key, SYS_request_key, SYS_shmget, SYS_shmat, SYS_shmctl,
               SYS_semget, SYS_semctl, SYS_msgget, SYS_msgctl, SYS_mq_open, SYS_mq_unlink});
  filter.deny_if(SYS_clone, {0, CLONE_NEWUSER, CLONE_NEWUSER});
  filter.deny_unless(SYS_prlimit64, {0, 0});
  filter.deny_if(SYS_ioctl, {1, TIOCSTI});
}

/// Landlock does not watch over a file's mode, owner or times, nor truncation before Linux 6.2.
void deny_changing_files_in_place(FilterBuilder& filter) {
  filter.deny({SYS_fchmod, SYS_fchmodat, SYS_fchown, SYS_fchownat, SYS_utimensat, SYS_truncate,
               SYS_setxattr, SYS_lsetxattr, SYS_fsetxattr, SYS_removexattr, SYS_lremovexattr,
               SYS_fremovexattr});
  for (const std::uint32_t without_writing : {O_RDONLY, O_ACCMODE}) {
    filter.deny_if(SYS_openat, {2, O_TRUNC | without_writing, O_TRUNC | O_ACCMODE});
#ifdef SYS_open
    filter.deny_if(SYS_open, {1, O_TRUNC | without_writing, O_TRUNC | O_ACCMODE});
#endif
  }
#ifdef SYS_chmod
  filter.deny({SYS_chmod, SYS_chown, SYS_lchown, SYS_utime, SYS_utimes, SYS_futimesat});
#endif
}

/// A pipe of the answer's own in that place would be handed the token.
void deny_replacing_the_report(FilterBuilder& filter) {
  filter.deny_if(SYS_close, {0, report_descriptor});
  filter.deny_if(SYS_dup3, {1, report_descriptor});
#ifdef SYS_dup2
  filter.deny_if(SYS_dup2, {1, report_descriptor});
#endif
}

void deny_signals_but_to(FilterBuilder& filter, pid_t process) {
  for (const std::uint32_t call :
       {SYS_kill, SYS_tkill, SYS_tgkill, SYS_rt_sigqueueinfo, SYS_rt_tgsigqueueinfo}) {
    filter.deny_unless(call, {0, static_cast<std::uint32_t>(process)});
  }
  // These have the kernel send the signal.
  for (const std::uint32_t request : {F_SETOWN, F_SETOWN_EX})
    filter.deny_if(SYS_fcntl, {1, request});
  for (const std::uint32_t request : {FIOSETOWN, SIOCSPGRP})
    filter.deny_if(SYS_ioctl, {1, request});
}

}  // namespace

SyscallFilter syscall_filter(Step step, std::optional<pid_t> only_signal) {
  if (native_architecture == 0) throw std::runtime_error("no seccomp filter for this processor");
  FilterBuilder filter;
  deny_network(filter);
  deny_reaching_out(filter);
  // No code of the student's runs in the other steps, and a linker has to set its output's mode.
  if (step == Step::run) {
    deny_changing_files_in_place(filter);
    deny_replacing_the_report(filter);
  }
  if (only_signal) deny_signals_but_to(filter, *only_signal);
  return filter.allow_the_rest();
}

void install_filter(SyscallFilter filter) {
  const sock_fprog program{static_cast<unsigned short>(filter.size()), filter.data()};
  checked_call(prctl(PR_SET_NO_NEW_PRIVS, 1, 0, 0, 0), "giving up new privileges");
  checked_call(prctl(PR_SET_SECCOMP, SECCOMP_MODE_FILTER, &program), "installing a seccomp filter");
}

long checked_call(long result, const std::string& action) {
  if (result < 0) throw std::system_error(errno, std::generic_category(), action);
  return result;
}

}  // namespace dojo::grading
