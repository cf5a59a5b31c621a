#include "grading/reports/review.hpp"

#include <algorithm>

namespace dojo::grading {
namespace {

Remedy remedy_for(const Choice& choice, const Overrides& overrides) {
  const Override& row = choice.row;
  const auto columns = overrides.columns_lacking(row);
  return {"To " + choice.meaning + ", " +
              (columns.empty() ? "" : "end the header with " + join(columns, ", ") + " and ") +
              (row.line == 0 ? "add:" : "change line " + std::to_string(row.line) + " to:"),
          overrides.line_for(row)};
}

}  // namespace

std::string id_and_name(const std::string& id, const std::string& name) {
  return name == id ? id : id + " (" + name + ")";
}

void Review::add(const Decision& decision, const std::string& id, const Overrides& overrides) {
  const bool is_shared = decision.id == everybody;
  const auto same = std::ranges::find_if(questions, [&](const OpenQuestion& question) {
    return is_shared && question.id == everybody && question.why == decision.why;
  });
  if (same != questions.end()) {
    same->who += ", " + id;
    return;
  }
  OpenQuestion question{
      decision.id, is_shared ? id : id_and_name(id, decision.name), decision.why, {}};
  for (const Choice& choice : decision.choices) {
    question.remedies.push_back(remedy_for(choice, overrides));
  }
  questions.insert(is_shared ? questions.begin() : questions.end(), std::move(question));
}

std::vector<std::string> Review::attention() const {
  std::vector<std::string> lines;
  for (const OpenQuestion& question : questions) {
    lines.push_back(question.id == everybody ? question.why + " Waiting: " + question.who
                                             : question.who + ": " + question.why);
  }
  lines.insert(lines.end(), notes.begin(), notes.end());
  return lines;
}

std::string Review::text() const {
  const std::vector<std::string> lines = attention();
  std::string text;
  for (std::size_t i = 0; i < lines.size(); ++i) {
    text += lines[i] + '\n';
    if (i >= questions.size()) continue;
    for (const Remedy& remedy : questions[i].remedies) {
      text += "  " + remedy.instruction + "\n    " + remedy.line + '\n';
    }
    text += '\n';
  }
  return text;
}

}  // namespace dojo::grading
