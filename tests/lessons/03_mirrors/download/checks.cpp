#include <dojo/backend.hpp>
#include <vector>

namespace answer {

std::vector<double> download(Kokkos::View<const double*, dojo::Exec> values)
    DOJO_ADAPTER({ return ::download<dojo::Exec>(values); });

}  // namespace answer

#include <dojo/checks.hpp>

using namespace dojo::check;

TEST(Download, returns_every_element) {
  for (const int n : sizes) {
    const auto expected = fine_doubles(n);
    DOJO_ASSERT(same_values("result", answer::download(on_device("values", expected)), expected));
  }
}

TEST(Download, copies_no_more_than_needed) {
  const auto values = on_device("values", fine_doubles(97));
  const Events events = record([&] { answer::download(values); });
  DOJO_EXPECT(transferred_at_most(events, 0, 1));
  if (!separate_memory) {
    DOJO_EXPECT(events.allocations.empty())
        << "A new View was allocated. The host can read this one in place, so its mirror view can "
           "be the View itself. For a View of const, create_mirror_view(values) allocates all the "
           "same; create_mirror_view_and_copy does not.";
  }
}
