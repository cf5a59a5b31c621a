/// @file
/// A program on a terminal that a test types into and looks at.
#pragma once

#include <gtest/gtest.h>

#include <string>

#include "runner/process/process.hpp"
#include "runner/support/descriptor.hpp"

namespace dojo::test {

/// Runs a command with a new pseudo-terminal as its controlling terminal.
class PseudoTerminal {
 public:
  /// Starts @p command on a terminal of @p columns and @p rows.
  explicit PseudoTerminal(const Command& command, unsigned short columns = 100,
                          unsigned short rows = 30);
  ~PseudoTerminal();
  PseudoTerminal(const PseudoTerminal&) = delete;
  PseudoTerminal& operator=(const PseudoTerminal&) = delete;

  /// Presses @p keys.
  void type(const std::string& keys) const;
  /// Changes the terminal's size.
  void resize(unsigned short columns, unsigned short rows) const;
  /// Waits until @p text is in the newest picture.
  testing::AssertionResult shows(const std::string& text);
  /// The newest picture, or all output if there is none, without control sequences.
  std::string picture();
  /// Waits for the program's end and returns its wait status.
  int wait();
  /// Whether echo and line editing are on, and the normal screen and the cursor are back.
  [[nodiscard]] bool is_restored() const;
  /// Every byte that the program has written so far.
  [[nodiscard]] const std::string& raw_output() const { return output_; }
  /// The program's process.
  [[nodiscard]] int pid() const { return pid_; }

 private:
  void receive();

  Descriptor master_;
  Descriptor slave_;
  int pid_ = -1;
  std::string output_;
};

}  // namespace dojo::test
