#include <cstdint>
#include <dojo/backend.hpp>

namespace answer {

double monte_carlo_pi(int players, int darts_each, std::uint64_t seed)
    DOJO_ADAPTER({ return ::monte_carlo_pi<dojo::Exec>(players, darts_each, seed); });

}  // namespace answer

#include <cmath>
#include <dojo/checks.hpp>
#include <numbers>
#include <set>
#include <string_view>
#include <utility>

using namespace dojo::check;

namespace {

std::uint64_t any_seed() { return random_int(1, 1'000'000'000); }

bool pool_was_made = false;

// record() leaves out Kokkos's own Views, and a pool keeps its generators in one.
void on_allocation(Kokkos::Tools::SpaceHandle /*space*/, const char* label, const void* /*data*/,
                   std::uint64_t /*bytes*/) {
  if (std::string_view(label).starts_with("Kokkos::Random_")) pool_was_made = true;
}

}  // namespace

TEST(MonteCarloPi, comes_close_to_pi) {
  // Players who all draw the same numbers give 0 or 4 with one dart each. So does a lone player who
  // throws the same dart again and again.
  for (const auto& [players, darts_each] : {std::pair{61, 101}, {1009, 1}, {1, 1009}}) {
    SCOPED_TRACE("players = " + std::to_string(players) +
                 ", darts_each = " + std::to_string(darts_each));
    const double darts = players * darts_each;
    const double estimate = answer::monte_carlo_pi(players, darts_each, any_seed());

    // Six standard deviations: a right answer strays further about twice in a billion runs.
    constexpr double pi = std::numbers::pi;
    const double allowed = 6 * std::sqrt(pi * (4 - pi) / darts);
    DOJO_ASSERT(std::abs(estimate - pi) < allowed)
        << "The estimate is " << std::to_string(estimate)
        << ". Independent darts would bring it within " << std::to_string(allowed) << " of pi.";
    const double hits = estimate * darts / 4;
    DOJO_ASSERT(std::abs(hits - std::round(hits)) < 1e-3)
        << "The estimate is " << std::to_string(estimate) << ", which is not 4 * hits / " << darts
        << " for any whole number of hits.";
  }
}

TEST(MonteCarloPi, depends_on_the_seed) {
  // Two seeds may give the same number of hits by chance; eight in a row do not.
  std::set<double> estimates;
  for (int tries = 0; tries < 8 && estimates.size() < 2; ++tries) {
    estimates.insert(answer::monte_carlo_pi(31, 23, any_seed()));
  }
  DOJO_EXPECT(estimates.size() > 1)
      << "Eight seeds all gave " << *estimates.begin() << ". Make the pool from the given seed.";
}

TEST(MonteCarloPi, throws_in_a_kernel) {
  DOJO_EXPECT(ran_on_given_space(record([] { answer::monte_carlo_pi(7, 5, any_seed()); })));
}

TEST(MonteCarloPi, makes_a_pool) {
  namespace tools = Kokkos::Tools::Experimental;
  const tools::EventSet before = tools::get_callbacks();
  tools::set_allocate_data_callback(on_allocation);
  answer::monte_carlo_pi(7, 5, any_seed());
  tools::set_callbacks(before);
  DOJO_EXPECT(pool_was_made)
      << "No random pool was made. Generators that you seed one by one can draw related numbers. "
         "Borrow them from a Kokkos::Random_XorShift64_Pool.";
}
