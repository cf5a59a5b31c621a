#include <cstddef>
#include <cstdint>
#include <dojo/backend.hpp>

namespace answer {

void format_values(std::size_t first, Kokkos::View<const std::int64_t*, dojo::Exec> ids,
                   Kokkos::View<const double*, dojo::Exec> masses)
    DOJO_ADAPTER({ ::format_values<dojo::Exec>(first, ids, masses); });

}  // namespace answer

#include <cmath>
#include <cstdint>
#include <cstdlib>
#include <dojo/checks.hpp>
#include <sstream>
#include <string>
#include <vector>

#include "../shared.hpp"

using namespace dojo::check;

namespace {

std::string with_all_digits(double mass) {
  std::ostringstream text;
  text.precision(17);
  text << mass;
  return text.str();
}

/// Reads the mass back and spells it in one fixed way, so that any exact notation compares equal.
std::string with_mass_respelled(const std::string& line) {
  const std::string key = " mass=";
  const std::size_t place = line.find(key);
  if (place == std::string::npos) return line;
  const char* const number = &line[place + key.size()];
  char* rest = nullptr;
  const double mass = std::strtod(number, &rest);
  if (rest == number) return line;
  return line.substr(0, place) + key + with_all_digits(mass) + rest;
}

void expect_particles(std::size_t first, const std::vector<std::int64_t>& ids,
                      const std::vector<double>& masses, const char* advice = "") {
  std::vector<std::string> expected(ids.size());
  for (std::size_t i = 0; i < ids.size(); ++i) {
    expected[i] = "index=" + std::to_string(first + i) + " id=" + std::to_string(ids[i]) +
                  " mass=" + with_all_digits(masses[i]);
  }
  const auto device_ids = on_device("ids", ids);
  const auto device_masses = on_device("masses", masses);
  Printed printed = printed_by([&] { answer::format_values(first, device_ids, device_masses); });
  for (std::string& line : printed.lines) line = with_mass_respelled(line);
  DOJO_ASSERT(same_lines_in_any_order(printed.lines, expected))
      << advice << "Masses are shown as the doubles that they read back as.";
}

}  // namespace

TEST(FormatValues, prints_small_numbers) {
  expect_particles(random_int(0, 99), {random_int(1, 999), random_int(1, 999), 0},
                   random_doubles(3));
  expect_particles(0, {}, {});
}

TEST(FormatValues, prints_all_64_bits_of_an_integer) {
  expect_particles(5'000'000'000 + random_int(0, 999),
                   {INT64_MAX - random_int(0, 999), INT64_MIN + random_int(0, 999), -1},
                   random_doubles(3),
                   "An index and an id have 64 bits, and an id may be negative. An int, or a %d, "
                   "keeps only 32. ");
}

TEST(FormatValues, prints_doubles_that_read_back_exactly) {
  // The double just above 1 needs all 17 digits; the tiny one is lost in a fixed notation.
  expect_particles(0, {1, 2, 3},
                   {std::nextafter(1.0, 2.0), random_double() / 7e27, random_double() * 1e30 / 7},
                   "A double needs 17 significant digits, however large or small it is. ");
}

TEST(FormatValues, prints_from_a_kernel_and_waits) {
  const auto ids = on_device("ids", std::vector<std::int64_t>{4, 8, 15, 16, 23});
  const auto masses = on_device("masses", random_doubles(5));
  const PrintingCall call = watch_printing([&] { answer::format_values(0, ids, masses); });
  DOJO_ASSERT(printed_in_kernel(call.events, 5));
  DOJO_EXPECT(arrived_before_return(call.printed));
}
