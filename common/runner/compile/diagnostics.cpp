#include "runner/compile/diagnostics.hpp"

#include <algorithm>
#include <cstdlib>

#include "runner/compile/explanations.hpp"
#include "runner/support/text.hpp"

namespace dojo {
namespace {

constexpr std::size_t most_diagnostics = 10;

/// A line of a log that begins with a place in a file.
struct PlacedLine {
  std::string file;
  int line = 0;
  int column = 0;
  std::string text;
};

/// Reads `file:12:3: text`, `file:12: text` and nvcc's `file(12): text`.
std::optional<PlacedLine> read_place(const std::string& line) {
  if (line.starts_with(' ')) return std::nullopt;  // Quoted source code.
  for (std::size_t at = 1; at + 1 < line.size(); ++at) {
    if ((line[at] != ':' && line[at] != '(') || line[at + 1] < '0' || line[at + 1] > '9') continue;
    PlacedLine placed{line.substr(0, at), 0, 0, ""};
    char* rest = nullptr;
    placed.line = static_cast<int>(std::strtol(&line[at + 1], &rest, 10));
    if (line[at] == '(' && *rest == ')') ++rest;
    if (*rest == ':' && rest[1] >= '0' && rest[1] <= '9') {
      placed.column = static_cast<int>(std::strtol(rest + 1, &rest, 10));
    }
    if (*rest != ':') continue;
    placed.text = trim(rest + 1);
    return placed;
  }
  return std::nullopt;
}

/// The position after the @p closing bracket that matches an @p opening one before @p from.
std::size_t end_of_brackets(std::string_view text, std::size_t from, char opening, char closing) {
  for (int depth = 1; from < text.size() && depth > 0; ++from) {
    depth += static_cast<int>(text[from] == opening) - static_cast<int>(text[from] == closing);
  }
  return from;
}

/// Removes each bracketed aside that begins with @p opening, such as g++'s ` {aka '...'}`.
std::string without_asides(std::string text, std::string_view opening, char closing) {
  for (std::size_t at = 0; (at = text.find(opening, at)) != std::string::npos;) {
    text.erase(at, end_of_brackets(text, at + opening.size(), opening[1], closing) - at);
  }
  return text;
}

/// Cuts the template arguments of Kokkos's inner types, which fill a screen and tell nothing.
std::string without_inner_arguments(std::string text) {
  constexpr std::string_view inner = "Kokkos::Impl::";
  for (std::size_t at = 0; (at = text.find(inner, at)) != std::string::npos;) {
    at += inner.size();
    while (is_word_character(text[at])) ++at;
    if (text[at] == '<') text.replace(at, end_of_brackets(text, at + 1, '<', '>') - at, "<...>");
  }
  return text;
}

std::string tidy_message(const std::string& text) {
  std::string message = without_asides(text, " {aka ", '}');
  message = without_asides(without_asides(message, " [with ", ']'), " (aka ", ')');
  // clang++ spells out the whole condition before the sentence that its author wrote.
  const std::size_t sentence = message.find("': ");
  if (message.starts_with("static assertion failed due to") && sentence != std::string::npos) {
    message = "static assertion failed: " + message.substr(sentence + 3);
  }
  return shorten(without_inner_arguments(message), 500);
}

/// One error or warning with the lines that belong to it.
struct Complaint {
  bool is_error = false;
  PlacedLine raised;
  std::optional<PlacedLine> own;
  std::string notes;
  std::string own_code;
  bool in_own_macro = false;
};

std::optional<Complaint> read_complaint(const std::string& line) {
  if (auto placed = read_place(line)) {
    for (const std::string_view word : {"error", "fatal error", "catastrophic error", "warning"}) {
      const std::size_t colon = placed->text.find(": ");
      if (!placed->text.starts_with(word) || colon == std::string::npos) continue;
      placed->text.erase(0, colon + 2);
      return Complaint{word != "warning", *placed, {}, "", ""};
    }
  }
  for (const std::string_view words : {"undefined reference to", "undefined symbol",
                                       "multiple definition of", "duplicate symbol"}) {
    const std::size_t at = line.find(words);
    if (at != std::string::npos && !line.starts_with(' ')) {
      return Complaint{true, {"", 0, 0, line.substr(at)}, {}, "", ""};
    }
  }
  return std::nullopt;
}

/// The place in @p own_file that @p line mentions, also as nvcc's `at line 12 of file`.
std::optional<PlacedLine> own_place(const std::string& line, const std::string& own_file) {
  if (auto placed = read_place(line); placed && placed->file == own_file) return placed;
  const std::size_t at = line.rfind(" at line ");
  if (at == std::string::npos || !line.ends_with(" of " + own_file)) return std::nullopt;
  return PlacedLine{own_file, std::atoi(&line[at + std::string_view(" at line ").size()]), 0, ""};
}

// g++ says how it got to an error before the error; clang++ and nvcc say so after it.
std::vector<Complaint> read_complaints(std::string_view log, const std::string& own_file) {
  std::vector<Complaint> complaints;
  std::optional<PlacedLine> context;
  std::string heading;
  bool collecting_notes = false;
  bool quoting_own_file = false;
  for (const std::string& line : split_lines(log)) {
    const auto own = own_place(line, own_file);
    if (!line.starts_with(' ')) quoting_own_file = own.has_value();
    if (auto complaint = read_complaint(line)) {
      complaint->own = own ? own : context;
      complaint->notes = heading + "\n";
      complaints.push_back(*complaint);
      collecting_notes = true;
    } else if (!line.starts_with(' ') && (contains(line, ": In ") || contains(line, ": At "))) {
      context.reset();
      heading = line;
      collecting_notes = collecting_notes && contains(line, ": In substitution");
    } else if (collecting_notes) {
      Complaint& last = complaints.back();
      last.notes += line + "\n";
      if (quoting_own_file && !own) last.own_code += line + "\n";
      if (!last.own) last.own = own;
      if (own && (contains(line, "expanded from macro") || contains(line, "definition of macro"))) {
        last.in_own_macro = true;
      }
    } else if (!context) {
      context = own;
    }
  }
  return complaints;
}

ErrorClues clues_of(const Complaint& complaint, const std::string& own_file) {
  ErrorClues clues{ErrorClues::Origin::answer, complaint.raised.text, complaint.notes,
                   complaint.own_code};
  if (complaint.raised.file == own_file) return clues;
  const fs::path file = complaint.raised.file;
  if (file.stem() != "adapter" && file.filename() != "checks.cpp") {
    clues.origin = ErrorClues::Origin::library;
  } else if (!complaint.in_own_macro) {
    clues.origin = ErrorClues::Origin::adapter;
  }
  return clues;
}

}  // namespace

Diagnostics read_diagnostics(std::string_view log, const std::string& own_file) {
  Diagnostics found;
  for (const Complaint& complaint : read_complaints(log, own_file)) {
    Diagnostic diagnostic;
    diagnostic.message = tidy_message(complaint.raised.text);
    if (complaint.own) {
      diagnostic.file = own_file;
      diagnostic.line = complaint.own->line;
      diagnostic.column = complaint.own->column;
    } else if (!complaint.is_error) {
      diagnostic.message = complaint.raised.file + ":" + std::to_string(complaint.raised.line) +
                           ": " + diagnostic.message;
    }
    if (complaint.is_error) {
      const std::string& words = complaint.raised.text;
      found.lacks_header |= contains(words, "No such file") || contains(words, "file not found");
      if (const Explanation* explanation = explain_compile_error(clues_of(complaint, own_file))) {
        diagnostic.topic = explanation->topic;
        diagnostic.explanation = explanation->sentence;
      }
    }
    auto& list = complaint.is_error ? found.errors : found.warnings;
    const auto earlier = std::ranges::find(list, diagnostic.line, &Diagnostic::line);
    if (earlier == list.end()) {
      if (list.size() < most_diagnostics) list.push_back(diagnostic);
    } else if (earlier->topic.empty() && diagnostic.topic == "missing-typename") {
      *earlier = diagnostic;  // The parser stumbled first, and found the reason only later.
    }
  }
  return found;
}

std::string to_string(const Diagnostic& diagnostic) {
  if (diagnostic.file.empty()) return diagnostic.message;
  std::string place = diagnostic.file + ":" + std::to_string(diagnostic.line);
  if (diagnostic.column > 0) place += ":" + std::to_string(diagnostic.column);
  return place + ": " + diagnostic.message;
}

}  // namespace dojo
