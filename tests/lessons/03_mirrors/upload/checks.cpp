#include <dojo/backend.hpp>
#include <vector>

namespace answer {

Kokkos::View<double*, dojo::Exec> upload(const std::vector<double>& values)
    DOJO_ADAPTER({ return ::upload<dojo::Exec>(values); });

}  // namespace answer

#include <dojo/checks.hpp>

using namespace dojo::check;

TEST(Upload, holds_every_element) {
  for (const int n : sizes) {
    const auto values = fine_doubles(n);
    DOJO_ASSERT(same_values("result", answer::upload(values), values));
  }
}

TEST(Upload, has_memory_of_its_own) {
  const auto values = fine_doubles(7);
  const auto result = answer::upload(values);
  DOJO_EXPECT(result.data() != values.data() && result.use_count() > 0)
      << "The View only borrows its memory, and would dangle once the vector is gone. On a CPU, a "
         "mirror view of a View that wraps the vector is still the vector.";
}

TEST(Upload, transfers_once) {
  const auto values = fine_doubles(97);
  DOJO_EXPECT(transferred_at_most(record([&] { answer::upload(values); }), 1, 0));
}
