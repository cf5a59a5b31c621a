/// @file
/// The locale in which libarchive reads and writes names that are not ASCII.
#pragma once

#include <clocale>

namespace dojo::grading {

/// Switches the calling thread to UTF-8 while it lives. libarchive converts names to the locale's
/// character set, and in the "C" locale it would lose them.
class Utf8Locale {
 public:
  Utf8Locale() : previous_(uselocale(utf8())) {}
  ~Utf8Locale() { uselocale(previous_); }
  Utf8Locale(const Utf8Locale&) = delete;
  Utf8Locale& operator=(const Utf8Locale&) = delete;

 private:
  static locale_t utf8() {
    static const locale_t locale = [] {
      locale_t found = newlocale(LC_CTYPE_MASK, "C.UTF-8", nullptr);
      return found != nullptr ? found : newlocale(LC_CTYPE_MASK, "en_US.UTF-8", nullptr);
    }();
    return locale;
  }

  locale_t previous_;
};

}  // namespace dojo::grading
