#include "grading/support/wording.hpp"

#include <array>
#include <cmath>
#include <ctime>

namespace dojo::grading {

std::string byte_size(std::uint64_t bytes) {
  auto size = static_cast<double>(bytes);
  const char* unit = " bytes";
  for (const char* larger : {" KiB", " MiB", " GiB"}) {
    if (size < 1024) break;
    size /= 1024;
    unit = larger;
  }
  return score_text(size) + unit;
}

std::string one_line(std::string_view bytes) {
  return replace_all(replace_all(printable(bytes), "\n", "\\n"), "\t", "\\t");
}

std::string first_line(std::string_view text, std::size_t max_bytes) {
  const std::string_view line = text.substr(0, text.find('\n'));
  if (line.size() <= max_bytes) return printable(line);
  const auto inside_character = [&] { return (line[max_bytes] & 0xC0) == 0x80; };
  while (max_bytes > 0 && inside_character()) --max_bytes;
  return printable(line.substr(0, max_bytes)) + "...";
}

std::string in_quotes(std::string_view text) { return '"' + one_line(text) + '"'; }

double round_score(double score) {
  // The nudge sends 1.005, which a double holds as a little less, the way a person would.
  return std::round((score * 100) + 1e-7) / 100;
}

std::string score_text(std::optional<double> score, std::string_view unknown) {
  return score ? format_number(round_score(*score)) : std::string(unknown);
}

std::string utc_now() {
  const std::time_t now = std::time(nullptr);
  std::tm parts{};
  gmtime_r(&now, &parts);
  std::array<char, 32> text{};
  return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%dT%H:%M:%SZ", &parts)};
}

}  // namespace dojo::grading
