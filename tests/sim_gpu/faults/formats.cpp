// Formats that do not fit their arguments.
#include <gmock/gmock.h>

#include "child.hpp"
#include "mistake.hpp"

namespace mistakes {

template <class... Arguments>
bool print_unless(bool repaired, const char* format, Arguments... arguments) {
  Kokkos::parallel_for(
      "say", repaired ? 0 : 1, KOKKOS_LAMBDA(int) {
        Kokkos::printf(format, arguments...);  // here
      });
  Kokkos::fence();
  return true;
}

MISTAKE(size_is_printed_as_an_int, "bad format", "a 64-bit integer with %d, as argument 1") {
  return print_unless(repaired, "%d %d", std::size_t{1}, 42);
}

MISTAKE(last_size_is_printed_as_an_int, "bad format", "%3i, as argument 2", "%lld") {
  return print_unless(repaired, "%f %3i", 0.5, std::size_t{1});
}

MISTAKE(int_is_printed_as_a_long, "bad format", "a 32-bit integer with %ld") {
  return print_unless(repaired, "%ld", 1);
}

MISTAKE(float_is_printed_as_an_int, "bad format", "a floating-point number with %d") {
  return print_unless(repaired, "100%% %d", 1.5F);
}

MISTAKE(number_is_printed_as_text, "bad format", "with %s") {
  return print_unless(repaired, "%s", 7L);
}

MISTAKE(object_is_printed, "bad format", "a value that printf cannot print") {
  return print_unless(repaired, "%f", Kokkos::Array<double, 2>{});
}

MISTAKE(width_has_no_argument, "bad format", "takes 2 arguments, with 1") {
  return print_unless(repaired, "%*d", 1);
}

TEST(Printf, takes_every_argument_that_fits) {
  enum Colour : std::uint8_t { red = 3 };
  testing::internal::CaptureStdout();
  print_unless(false, "%hd %c %d %d %lu %lld %.*f %g %s %#x%%", short{1}, 'a', true, red,
               std::size_t{4}, std::int64_t{5}, 1, 0.5F, 0.25, "six", 7U, "spare");
  EXPECT_EQ(testing::internal::GetCapturedStdout(), "1 a 1 3 4 5 0.5 0.25 six 0x7%");
}

TEST(Printf, what_cuda_survives_is_only_a_warning_outside_the_course) {
  for (const char* name : {"last_size_is_printed_as_an_int", "plain_printf", "heap_allocation"}) {
    const Outcome outcome = Child(name, "DOJO_SIM_STRICT=0").finish();
    EXPECT_EQ(outcome.status, 0) << name;
    EXPECT_THAT(outcome.output, testing::StartsWith("SimGpu: warning: "));
  }
  EXPECT_EQ(Child("size_is_printed_as_an_int", "DOJO_SIM_STRICT=0").finish().status, 1);
}

}  // namespace mistakes
