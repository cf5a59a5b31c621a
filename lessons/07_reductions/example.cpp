/// @file
/// Pack words of different lengths into one array: a reduction sizes it up, and a scan places them.
#include <Kokkos_Core.hpp>
#include <cstdio>

using Policy = Kokkos::RangePolicy<>;

/// What a list of words is like.
struct Survey {
  int longest;  ///< The length of the longest word.
  int empty;    ///< How many have no letters.
};

/// Surveys the words that have the given @p lengths.
Survey survey(Kokkos::View<const int*> lengths) {
  Survey result{};
  Kokkos::parallel_reduce(
      "survey", Policy(0, lengths.size()),
      KOKKOS_LAMBDA(const int word, int& longest, int& empty) {
        if (lengths(word) > longest) longest = lengths(word);
        if (lengths(word) == 0) ++empty;
      },
      Kokkos::Max<int>(result.longest), result.empty);
  return result;
}

/// Sets `starts(word)` to the number of letters before that word, and returns the number of all.
int place(Kokkos::View<const int*> lengths, Kokkos::View<int*> starts) {
  int letters = 0;
  Kokkos::parallel_scan(
      "place", Policy(0, lengths.size()),
      KOKKOS_LAMBDA(const int word, int& before, const bool is_final) {
        if (is_final) starts(word) = before;
        before += lengths(word);
      },
      letters);
  return letters;
}

/// Runs the example, and fails if a result is wrong.
int main(int argc, char** argv) {
  const Kokkos::ScopeGuard guard(argc, argv);
  const int words[] = {3, 1, 4, 0, 5, 2};
  const Kokkos::View<int*> lengths("lengths", 6);
  const Kokkos::View<int*> starts("starts", 6);
  Kokkos::deep_copy(lengths, Kokkos::View<const int*, Kokkos::HostSpace>(words, 6));

  const Survey found = survey(lengths);
  const int letters = place(lengths, starts);
  const auto host = Kokkos::create_mirror_view_and_copy(Kokkos::HostSpace{}, starts);
  std::printf("%d letters; the longest word has %d, and the last starts at %d\n", letters,
              found.longest, host(5));
  return found.longest == 5 && found.empty == 1 && letters == 15 && host(2) == 4 && host(5) == 13
             ? 0
             : 1;
}
