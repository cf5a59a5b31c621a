#include "runner/terminal/verdict_text.hpp"

#include <algorithm>

#include "runner/compile/diagnostics.hpp"
#include "runner/compile/source_check.hpp"
#include "runner/support/text.hpp"

namespace dojo {
namespace {

constexpr std::size_t brief_output_lines = 12;

/// `file:line` as editors can follow it, and the code there if it is the student's.
std::string quote_place(const std::string& file, int line, const std::string& own_file,
                        const VerdictView& view, std::size_t column = 0) {
  std::string text = view.style.paint(Look::cyan, printable(file) + ":" + std::to_string(line));
  const std::vector<std::string> lines = split_lines(view.answer);
  if (file == own_file && line >= 1 && line <= std::ssize(lines)) {
    const std::string code =
        printable(shorten(trim(lines[static_cast<std::size_t>(line - 1)]), 200));
    const bool fits =
        view.style.width == 0 || column + visible_width(text + code) + 22 <= view.style.width;
    text += (fits ? "   " : "\n  ") + code;
  }
  return text;
}

std::string compile_error_text(const BackendResult& backend, const std::string& own_file,
                               const VerdictView& view) {
  const Diagnostic& error = backend.errors[0];
  std::vector<std::string> lines{"does not compile: " + printable(error.message)};
  if (!error.file.empty()) lines.push_back(quote_place(error.file, error.line, own_file, view));
  if (!error.explanation.empty()) {
    lines.push_back(view.style.paint(Look::bold, error.explanation));
    lines.push_back(view.style.paint(Look::dim, "More: docs/compile_errors.md#" + error.topic));
  }
  if (!view.verbose) {
    lines.push_back(
        view.style.paint(Look::dim, view.how_to_see_more + " shows the compiler's whole log."));
  }
  return join(lines, "\n");
}

/// A report, in which each line that ends in one of the student's places gains the code there.
std::string with_code(const std::string& report, const std::string& own_file,
                      const VerdictView& view) {
  std::vector<std::string> lines = split(printable(report), '\n');
  for (std::string& line : lines) {
    const std::size_t at = line.rfind(own_file + ":");
    if (at == std::string::npos) continue;
    const std::string number = line.substr(at + own_file.size() + 1);
    if (number.empty() || number.find_first_not_of("0123456789") != std::string::npos) continue;
    line.erase(at);
    line += quote_place(own_file, std::atoi(number.c_str()), own_file, view, at);
  }
  return join(lines, "\n");
}

std::string check_text(const CheckResult& check, const std::string& own_file,
                       const VerdictView& view) {
  std::vector<std::string> lines{with_code(check.message, own_file, view)};
  if (const auto& fault = check.fault; fault && !contains(check.message, fault->file)) {
    lines.push_back(quote_place(fault->file, fault->line, own_file, view));
  }
  for (const std::string& note : check.notes) {
    lines.push_back(view.style.paint(Look::bold, "Likely cause:") + " " +
                    with_code(note, own_file, view));
    if (!view.verbose) break;
  }
  std::string origin = "Check: " + printable(check.name);
  const std::string page = check.name == source_check_name ? "source_check" : "mistakes";
  if (check.fault) origin += "   More: docs/" + page + ".md#" + printable(check.fault->kind);
  lines.push_back(view.style.paint(Look::dim, origin));
  return join(lines, "\n");
}

std::string tally(const BackendResult& backend, const Style& style) {
  const auto passed = std::ranges::count(backend.checks, Status::passed, &CheckResult::status);
  const std::string text =
      backend.checks.empty() ? "-"
                             : std::to_string(passed) + "/" + std::to_string(backend.checks.size());
  if (backend.status == Status::passed) return style.paint(Look::green, text);
  return style.paint(is_failure(backend.status) ? Look::red : Look::yellow, text);
}

/// Backends word one compile error differently, since each has its own types.
bool same_cause(const BackendResult& a, const BackendResult& b) {
  if (a.errors.empty() || b.errors.empty()) return a.message == b.message;
  return a.errors[0].line == b.errors[0].line && a.errors[0].topic == b.errors[0].topic;
}

std::string backend_lines(const Result& result, const VerdictView& view) {
  std::size_t name_width = 0;
  for (const BackendResult& backend : result.backends) {
    name_width = std::max(name_width, backend.name.size());
  }
  const bool narrow = view.style.width > 0 && view.style.width < 60;
  std::string text;
  for (const BackendResult& backend : result.backends) {
    const std::string lead =
        "  " + pad(backend.name, name_width + 3) + pad(tally(backend, view.style), 5) + " ";
    const BackendResult& first = *std::ranges::find_if(
        result.backends, [&](const BackendResult& other) { return same_cause(other, backend); });
    if (backend.status == Status::passed) {
      text += view.style.wrap("", lead);
    } else if (&first != &backend && !view.verbose) {
      text += view.style.wrap("as on " + first.name, lead);
    } else {
      const std::string cause = cause_text(backend, result.file, view);
      text += narrow ? view.style.wrap("", lead) + view.style.wrap(cause, "    ")
                     : view.style.wrap(cause, lead);
    }
  }
  return text;
}

std::string task_lines(const Result& result, const Style& style) {
  if (result.tasks.size() < 2 || !result.score || result.status == Status::compile_error) return "";
  std::string text = "\n";
  for (std::size_t i = 0; i < result.tasks.size(); ++i) {
    const TaskResult& task = result.tasks[i];
    const std::string mark = task.passed ? style.paint(Look::green, "done") : "todo";
    text +=
        style.wrap(printable(task.title), "  Task " + std::to_string(i + 1) + "  " + mark + "  ");
  }
  return text + "  " + format_number(*result.score) + " of " + format_number(result.max_score) +
         " points\n";
}

std::string quote_output(const std::string& title, const std::string& output,
                         const VerdictView& view) {
  std::vector<std::string> lines = split_lines(printable(output));
  std::string text = "\n  " + view.style.paint(Look::dim, title) + "\n";
  const std::size_t shown =
      view.verbose ? lines.size() : std::min(lines.size(), brief_output_lines);
  for (std::size_t i = 0; i < shown; ++i) {
    text += "    " + (view.verbose ? lines[i] : shorten(lines[i], 200)) + "\n";
  }
  if (shown == lines.size()) return text;
  return text + "    " +
         view.style.paint(Look::dim, "... " + view.how_to_see_more + " shows more.") + "\n";
}

std::string remarks(const Result& result, const VerdictView& view) {
  std::string text;
  const BackendResult* printed = nullptr;
  for (const BackendResult& backend : result.backends) {
    if (view.verbose && !backend.compile_log.empty()) {
      text +=
          quote_output("The compiler's log for " + backend.name + ":", backend.compile_log, view);
    } else if (text.empty() && !backend.warnings.empty() && !backend.warnings[0].file.empty()) {
      text = "\n" + view.style.wrap(printable(to_string(backend.warnings[0])),
                                    "  " + view.style.paint(Look::yellow, "warning: "));
    }
    if (backend.output.empty()) continue;
    if (view.verbose) text += quote_output("Output on " + backend.name + ":", backend.output, view);
    // One backend's output is enough, and that of the one at fault says most.
    if (printed == nullptr || backend.message == result.message) printed = &backend;
  }
  if (printed == nullptr || view.verbose) return text;
  return text + quote_output("Output on " + printed->name + ":", printed->output, view);
}

}  // namespace

std::string cause_text(const BackendResult& backend, const std::string& own_file,
                       const VerdictView& view) {
  if (!backend.errors.empty()) return compile_error_text(backend, own_file, view);
  if (backend.status == Status::not_run) return "not run: " + printable(backend.message);
  if (backend.status == Status::grader_error) {
    return "not checked, through no fault of the answer: " + printable(backend.message);
  }
  const CheckResult* cause = first_cause(backend);
  if (cause == nullptr) return printable(backend.message);
  std::string text = check_text(*cause, own_file, view);
  for (const CheckResult& check : backend.checks) {
    if (!view.verbose || &check == cause || !is_failure(check.status)) continue;
    text += "\n" + check_text(check, own_file, view);
  }
  return text;
}

std::string verdict_text(const Result& result, const VerdictView& view) {
  if (result.backends.empty()) return view.style.wrap(printable(result.message), "  ");
  const bool is_a_backends =
      std::ranges::count(result.backends, result.message, &BackendResult::message) > 0;
  return backend_lines(result, view) + task_lines(result, view.style) + remarks(result, view) +
         (is_a_backends ? "" : "\n" + view.style.wrap(printable(result.message), "  "));
}

std::string exercise_heading(const Exercise& exercise, const Style& style) {
  return style.paint(Look::bold, exercise.name) + "  " +
         style.paint(Look::dim, printable(exercise.lesson)) + "\n";
}

}  // namespace dojo
