/// @file
/// The locale in which C libraries understand text that is not ASCII.
#pragma once

#include <clocale>

namespace dojo {

/// Switches the calling thread to UTF-8 while it lives. In the "C" locale libarchive would lose
/// names, and `wcwidth` would know no character's width.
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

}  // namespace dojo
