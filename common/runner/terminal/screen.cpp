#include "runner/terminal/screen.hpp"

#include <poll.h>
#include <sys/ioctl.h>
#include <termios.h>

#include <algorithm>
#include <array>
#include <csignal>

#include "runner/support/cancellation.hpp"
#include "runner/support/descriptor.hpp"
#include "runner/support/places.hpp"
#include "runner/terminal/style.hpp"

namespace dojo {
namespace {

constexpr std::array fatal_signals{SIGSEGV, SIGBUS,  SIGFPE,  SIGILL, SIGABRT,
                                   SIGPIPE, SIGUSR1, SIGUSR2, SIGALRM};

// Signal handlers need these, and there is only one terminal.
termios original_settings;
std::atomic<bool> suspend_requested{false};

void take_terminal() {
  termios settings = original_settings;
  settings.c_lflag &= ~static_cast<tcflag_t>(ICANON | ECHO);
  settings.c_cc[VMIN] = 1;
  settings.c_cc[VTIME] = 0;
  ::tcsetattr(STDIN_FILENO, TCSANOW, &settings);
  write_all(STDOUT_FILENO, "\x1b[?1049h\x1b[?25l");
}

void restore_terminal() {
  write_all(STDOUT_FILENO, "\x1b[?25h\x1b[?1049l");
  ::tcsetattr(STDIN_FILENO, TCSANOW, &original_settings);
}

void restore_and_die(int number) {
  restore_terminal();
  std::signal(number, SIG_DFL);
  std::raise(number);
}

void request_suspension(int /*number*/) { suspend_requested = true; }

void suspend() {
  restore_terminal();
  std::signal(SIGTSTP, SIG_DFL);
  std::raise(SIGTSTP);
  std::signal(SIGTSTP, request_suspension);
  take_terminal();
}

std::ptrdiff_t terminal_height() {
  winsize size{};
  ::ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
  return size.ws_row > 0 ? size.ws_row : 24;
}

}  // namespace

bool Screen::is_available() {
  return ::isatty(STDIN_FILENO) != 0 && ::isatty(STDOUT_FILENO) != 0 &&
         environment_variable("TERM") != "dumb";
}

bool Screen::would_scroll(const std::string& text) {
  return is_available() &&
         std::ssize(screen_rows(text, Style::of(STDOUT_FILENO).width)) >= terminal_height();
}

Screen::Screen() {
  ::tcgetattr(STDIN_FILENO, &original_settings);
  for (const int number : fatal_signals) std::signal(number, restore_and_die);
  std::signal(SIGTSTP, request_suspension);
  take_terminal();
}

Screen::~Screen() {
  restore_terminal();
  for (const int number : fatal_signals) std::signal(number, SIG_DFL);
  std::signal(SIGTSTP, SIG_DFL);
}

std::optional<int> Screen::read_key(int milliseconds) {
  pollfd input{STDIN_FILENO, POLLIN, 0};
  const bool ready = typed_.empty() && ::poll(&input, 1, milliseconds) > 0;
  throw_if_cancelled();
  if (suspend_requested.exchange(false)) {
    suspend();
    drawn_size_ = {};
    return std::nullopt;
  }
  if (ready) {
    std::array<char, 256> buffer{};
    const ssize_t count = ::read(STDIN_FILENO, buffer.data(), buffer.size());
    if (count <= 0)
      return count < 0 && errno == EINTR ? std::nullopt : std::optional<int>(key_closed);
    typed_.assign(buffer.data(), static_cast<std::size_t>(count));
  }
  return typed_.empty() ? std::nullopt : std::optional(take_key());
}

int Screen::take_key() {
  if (!typed_.starts_with("\x1b[") && !typed_.starts_with("\x1bO")) {
    const auto key = static_cast<unsigned char>(typed_[0]);
    typed_.erase(0, 1);
    if (key == '\r') return key_enter;
    return key == 4 ? int{key_closed} : key;
  }
  const std::size_t end = std::min(typed_.find_first_not_of("0123456789;", 2), typed_.size());
  const std::string sequence = typed_.substr(2, end - 1);
  typed_.erase(0, end + 1);
  constexpr std::array<std::pair<std::string_view, Key>, 8> sequences{{{"A", key_up},
                                                                       {"B", key_down},
                                                                       {"5~", key_page_up},
                                                                       {"6~", key_page_down},
                                                                       {"H", key_home},
                                                                       {"1~", key_home},
                                                                       {"F", key_end},
                                                                       {"4~", key_end}}};
  for (const auto& [text, key] : sequences) {
    if (sequence == text) return key;
  }
  return 0;
}

bool Screen::scroll(int key, std::ptrdiff_t& row) const {
  constexpr std::ptrdiff_t far_down = 1'000'000;
  if (key == key_up || key == 'k') {
    --row;
  } else if (key == key_down || key == 'j') {
    ++row;
  } else if (key == key_page_up || key == 'b') {
    row -= body_height_;
  } else if (key == key_page_down || key == ' ') {
    row += body_height_;
  } else if (key == key_home || key == key_end) {
    row = key == key_home ? 0 : far_down;
  } else {
    return false;
  }
  return true;
}

void Screen::draw(const std::string& header, const std::string& body, const std::string& footer,
                  std::ptrdiff_t& first_row, std::optional<std::ptrdiff_t> wanted_row) {
  const Style style = Style::of(STDOUT_FILENO);
  const std::ptrdiff_t height = terminal_height();
  std::vector<std::string> rows = screen_rows(header, style.width);
  const std::vector<std::string> middle = screen_rows(body, style.width);
  const std::vector<std::string> bottom = screen_rows(footer, style.width);
  // On a very low terminal the body matters more than the header.
  if (std::ssize(rows) + std::ssize(bottom) + 4 > height) rows.clear();
  body_height_ = std::max<std::ptrdiff_t>(height - std::ssize(rows) - std::ssize(bottom) - 1, 1);
  const std::ptrdiff_t last_start = std::max<std::ptrdiff_t>(std::ssize(middle) - body_height_, 0);
  if (wanted_row) {
    first_row = std::max(std::min(first_row, *wanted_row - 1), *wanted_row + 1 - body_height_);
  }
  first_row = std::clamp<std::ptrdiff_t>(first_row, 0, last_start);

  rows.insert(rows.end(), middle.begin() + first_row,
              middle.begin() + std::min(first_row + body_height_, std::ssize(middle)));
  const std::string more = first_row < last_start ? "-- more: space, arrows --" : "";
  rows.push_back(style.paint(Look::dim, more.substr(0, style.width)));
  rows.insert(rows.end(), bottom.begin(), bottom.end());
  rows.resize(static_cast<std::size_t>(height));

  std::string picture = "\x1b[H";
  for (const std::string& row : rows) {
    picture += "\x1b[2K" + row + (style.colour ? "\x1b[0m" : "");
    if (&row != &rows.back()) picture += "\r\n";
  }
  write_all(STDOUT_FILENO, picture);
  drawn_size_ = {style.width, height};
}

bool Screen::needs_drawing() const {
  return drawn_size_ != std::pair(Style::of(STDOUT_FILENO).width, terminal_height());
}

}  // namespace dojo
