/// @file
/// Seeded, irregular inputs. The sequence starts afresh in each check, from the seed and its name.
#pragma once
#include <array>
#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

namespace dojo::check {

/// A prime, one that no tile divides, and the two edge cases. The telling failures come first.
inline constexpr std::array<int, 4> sizes{7, 301, 1, 0};

/// Restarts the sequence. The check library calls this before each check.
void restart_inputs(std::uint64_t seed, std::string_view check_name);

/// An integer from @p low to @p high, both included.
int random_int(int low, int high);

/// @p count integers from @p low to @p high, both included.
std::vector<int> random_ints(std::size_t count, int low, int high);

/// A multiple of 1/8 within ±100 that is neither 0 nor ±1. Sums and short products of such numbers
/// are exact, so a result does not depend on the order of a reduction.
double random_double();

/// @p count values of random_double().
std::vector<double> random_doubles(std::size_t count);

/// As random_doubles(), with a digit more than a `float` holds. Sums of these, and products with a
/// random_double(), are still exact; products of two are not.
std::vector<double> fine_doubles(std::size_t count);

}  // namespace dojo::check
