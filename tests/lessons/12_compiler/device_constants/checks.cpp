#include <dojo/backend.hpp>

namespace answer {

void blur(Kokkos::View<const double*, dojo::Exec> image, Kokkos::View<double*, dojo::Exec> blurred)
    DOJO_ADAPTER({ ::blur<dojo::Exec>(image, blurred); });

}  // namespace answer

#include <algorithm>
#include <dojo/checks.hpp>

using namespace dojo::check;

TEST(DeviceConstants, weighs_and_caps) {
  for (const int n : sizes) {
    const auto image = random_doubles(n + 2);
    std::vector<double> expected(n);
    for (int i = 0; i < n; ++i) {
      expected[i] = std::min(0.25 * image[i] + 0.625 * image[i + 1] + 0.125 * image[i + 2], 50.0);
    }
    const auto blurred = on_device("blurred", random_doubles(n));
    answer::blur(on_device("image", image), blurred);
    DOJO_ASSERT(same_values("blurred", blurred, expected));
  }
}

TEST(DeviceConstants, computes_on_the_device) {
  const auto image = on_device("image", random_doubles(99));
  const auto blurred = on_device("blurred", random_doubles(97));
  DOJO_EXPECT(ran_on_given_space(record([&] { answer::blur(image, blurred); })));
}
