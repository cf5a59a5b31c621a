/// @file
/// The error that ends a command because the call or the environment is at fault.
#pragma once

#include <stdexcept>

namespace dojo {

inline constexpr int exit_passed = 0;  ///< Passed, or done.
inline constexpr int exit_failed = 1;  ///< The answer or the program failed.
inline constexpr int exit_misuse = 2;  ///< The call or the environment is at fault.

/// An error for the user to read: it names the cause and, if there is one, the command that mends
/// it. A program prints it and exits with #exit_misuse.
class UserError : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

}  // namespace dojo
