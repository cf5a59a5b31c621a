/// @file
/// Assertions whose message is meant for a student: it holds no C++ from the check.
#pragma once
#include <gtest/gtest.h>

/// What the checks of all exercises share: inputs, matchers, and a recorder of what an answer did.
namespace dojo::check {

/// What a matcher returns: success, or failure with a message.
using Result = testing::AssertionResult;

}  // namespace dojo::check

// NOLINTBEGIN(bugprone-macro-parentheses)

/// Fails the check unless @p condition, a bool or a matcher, holds. More text can follow with `<<`.
#define DOJO_EXPECT(...)                                      \
  if (const ::dojo::check::Result dojo_result{__VA_ARGS__}) { \
  } else                                                      \
    ADD_FAILURE() << dojo_result.message()

/// As DOJO_EXPECT, and leaves the function on failure.
#define DOJO_ASSERT(...)                                      \
  if (const ::dojo::check::Result dojo_result{__VA_ARGS__}) { \
  } else                                                      \
    FAIL() << dojo_result.message()

// NOLINTEND(bugprone-macro-parentheses)
