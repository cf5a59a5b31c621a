/// @file
/// Judges SimGpu's count of memory transactions.
#pragma once
#include <cstdint>
#include <dojo/checks.hpp>

/// Whether @p accesses of doubles took at most 12 transactions for every 32. The ideal is 8, and a
/// row that starts within a transaction makes it 9; with a stride it is 32.
inline dojo::check::Result is_coalesced(const char* what, std::uint64_t accesses,
                                        std::uint64_t transactions) {
  if (32 * transactions <= 12 * accesses) return testing::AssertionSuccess();
  return testing::AssertionFailure()
         << accesses << " " << what << " took " << transactions << " memory transactions, or "
         << (32 * transactions + accesses - 1) / accesses
         << " for every 32. Neighbouring threads that touch neighbouring doubles need 8, and up to "
            "12 pass. ";
}
