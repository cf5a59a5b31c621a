#include "support/pseudo_terminal.hpp"

#include <fcntl.h>
#include <sys/ioctl.h>
#include <sys/wait.h>
#include <termios.h>

#include <array>
#include <csignal>
#include <cstdlib>

#include "runner/support/text.hpp"
#include "support/fake_course.hpp"

namespace dojo::test {

PseudoTerminal::PseudoTerminal(const Command& command, unsigned short columns, unsigned short rows)
    : master_(::posix_openpt(O_RDWR | O_NOCTTY)) {
  if (::grantpt(master_.get()) != 0 || ::unlockpt(master_.get()) != 0) {
    throw std::runtime_error("there is no pseudo-terminal to be had");
  }
  slave_ = Descriptor(::open(::ptsname(master_.get()), O_RDWR | O_NOCTTY));
  ::fcntl(master_.get(), F_SETFL, O_NONBLOCK);
  resize(columns, rows);
  pid_ = ::fork();
  if (pid_ != 0) return;

  ::setsid();
  ::ioctl(slave_.get(), TIOCSCTTY, 0);
  for (const int standard : {0, 1, 2}) ::dup2(slave_.get(), standard);
  master_.close();
  for (const char* name :
       {"NO_COLOR", "DOJO_COURSE", "DOJO_BUILD", "DOJO_TOOLCHAIN", "DOJO_CACHE"}) {
    ::unsetenv(name);
  }
  for (const auto& [name, value] : command.environment) ::setenv(name.c_str(), value.c_str(), 1);
  std::vector<std::string> words = command.argv;
  std::vector<char*> argv(words.size() + 1);
  for (std::size_t i = 0; i < words.size(); ++i) argv[i] = words[i].data();
  if (::chdir(command.folder.c_str()) == 0) ::execv(argv[0], argv.data());
  ::_exit(127);
}

PseudoTerminal::~PseudoTerminal() {
  if (pid_ <= 0) return;
  ::kill(pid_, SIGTERM);
  wait();
}

void PseudoTerminal::type(const std::string& keys) const { write_all(master_.get(), keys); }

void PseudoTerminal::resize(unsigned short columns, unsigned short rows) const {
  const winsize size{rows, columns, 0, 0};
  ::ioctl(master_.get(), TIOCSWINSZ, &size);
}

void PseudoTerminal::receive() {
  std::array<char, 4096> buffer{};
  for (ssize_t count = 0; (count = ::read(master_.get(), buffer.data(), buffer.size())) > 0;) {
    output_.append(buffer.data(), static_cast<std::size_t>(count));
  }
}

std::string PseudoTerminal::picture() {
  receive();
  const std::size_t home = output_.rfind("\x1b[H");
  std::string text;
  for (std::size_t at = home == std::string::npos ? 0 : home; at < output_.size(); ++at) {
    if (output_[at] == '\x1b') {
      at = std::min(output_.find_first_not_of("[?;0123456789", at + 1), output_.size());
    } else if (output_[at] != '\r') {
      text += output_[at];
    }
  }
  return text;
}

testing::AssertionResult PseudoTerminal::shows(const std::string& text) {
  if (eventually([&] { return contains(picture(), text); })) return testing::AssertionSuccess();
  return testing::AssertionFailure() << "\"" << text << "\" is not in\n" << picture();
}

int PseudoTerminal::wait() {
  int status = 0;
  const bool ended = eventually([&] {
    receive();
    return ::waitpid(pid_, &status, WNOHANG) == pid_;
  });
  if (!ended) {
    ::kill(pid_, SIGKILL);
    ::waitpid(pid_, &status, 0);
  }
  pid_ = -1;
  receive();
  return status;
}

bool PseudoTerminal::is_restored() const {
  termios settings{};
  ::tcgetattr(slave_.get(), &settings);
  const std::size_t left = output_.rfind("\x1b[?25h\x1b[?1049l");
  return (settings.c_lflag & ECHO) != 0 && (settings.c_lflag & ICANON) != 0 &&
         left != std::string::npos && left > output_.rfind("\x1b[?1049h");
}

}  // namespace dojo::test
