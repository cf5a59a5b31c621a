#include "detection/formats.hpp"

#include <algorithm>
#include <array>
#include <cstring>
#include <vector>

#include "core/text.hpp"
#include "reporting/report.hpp"

namespace dojo::sim::detail {
namespace {

constexpr std::size_t max_printed_arguments = 32;

constexpr std::array printed_names = {
    "a 32-bit integer", "a 64-bit integer", "a floating-point number",
    "a string",         "a pointer",        "a value that printf cannot print"};
constexpr std::array printed_repairs = {
    "Use %d or %u.",     "Cast it to long long and use %lld, or to int for %d.",
    "Use %f, %e or %g.", "Use %s.",
    "Use %p.",           "Cast it to a number first."};

/// A part of a format that takes an argument.
struct Conversion {
  std::string_view spelling;
  Printed wants;
  char size;
};

Printed wanted_by(char letter, char size) {
  if (std::strchr("fFeEgGaA", letter) != nullptr) return Printed::real;
  if (letter == 's') return Printed::text;
  if (letter == 'p') return Printed::pointer;
  return size == 0 || size == 'h' ? Printed::narrow_integer : Printed::wide_integer;
}

std::vector<Conversion> conversions_in(const char* format) {
  std::vector<Conversion> conversions;
  while ((format = std::strchr(format, '%')) != nullptr) {
    const char* sizes = format + 1 + std::strspn(format + 1, "-+ #0123456789.*");
    const char* letter = sizes + std::strspn(sizes, "hlzjtL");
    if (*letter == '\0') break;
    const std::string_view spelling(format, letter + 1);
    const char size = letter == sizes ? '\0' : *sizes;
    if (std::strchr("diuoxXcfFeEgGaAsp", *letter) != nullptr) {
      conversions.insert(conversions.end(), std::ranges::count(spelling, '*'),
                         {spelling, Printed::narrow_integer, '\0'});
      conversions.push_back({spelling, wanted_by(*letter, size), size});
    }
    format = letter + 1;
  }
  return conversions;
}

bool is_eight_plain_bytes(Printed type) {
  return type == Printed::wide_integer || type == Printed::pointer || type == Printed::text;
}

bool fits(Printed wanted, Printed given) {
  return wanted == given ||
         (wanted != Printed::text && is_eight_plain_bytes(wanted) && is_eight_plain_bytes(given));
}

}  // namespace

char unportable_size(const char* format) {
  for (const Conversion& conversion : conversions_in(format)) {
    if (conversion.size != 0 && conversion.size != 'h' && conversion.size != 'l')
      return conversion.size;
  }
  return 0;
}

void check_format(KernelRun& run, const char* format, std::span<const Printed> arguments) {
  const std::vector<Conversion> conversions = conversions_in(format);
  const auto finding = [&](std::initializer_list<Piece> what, std::string advice) {
    return Finding{run.operation.name + text(what), {run.place(current_site())}, std::move(advice)};
  };
  if (conversions.size() > std::min(arguments.size(), max_printed_arguments)) {
    fail(Kind::bad_format,
         finding({" prints a format that takes ", conversions.size(), " arguments, with ",
                  arguments.size()},
                 "A GPU prints rubbish for each that is missing, and for any after the 32nd."));
  }
  // CUDA lays the arguments side by side, each aligned to its size, and reads them by the format.
  std::size_t read_at = 0;
  std::size_t stored_at = 0;
  const auto advance = [](std::size_t& offset, Printed type) {
    const std::size_t bytes = type == Printed::narrow_integer ? 4 : 8;
    const std::size_t start = (offset + bytes - 1) / bytes * bytes;
    offset = start + bytes;
    return start;
  };
  std::optional<Finding> mismatch;
  for (std::size_t k = 0; k < conversions.size(); ++k) {
    const Printed wanted = conversions[k].wants;
    const Printed given = arguments[k];
    const bool is_in_step = advance(read_at, wanted) == advance(stored_at, given);
    const bool is_cut_short = wanted == Printed::narrow_integer && given == Printed::wide_integer;
    if (!fits(wanted, given) && !(mismatch && is_cut_short)) {
      const auto type = static_cast<std::size_t>(given);
      mismatch =
          finding({" prints ", printed_names.at(type), " with ", conversions[k].spelling,
                   ", as argument ", k + 1},
                  text({"A GPU finds the arguments by the format alone, so this one or those "
                        "after it come out wrong. ",
                        printed_repairs.at(type)}));
    }
    if (!is_in_step || !(fits(wanted, given) || is_cut_short)) fail(Kind::bad_format, *mismatch);
  }
  // Only the upper half of a value is lost, which CUDA survives.
  if (mismatch) object_to(Kind::bad_format, *mismatch);
}

}  // namespace dojo::sim::detail
