#include "runner/trace/drawings.hpp"
#include "runner/trace/picture.hpp"

namespace dojo::trace {
namespace {

constexpr std::size_t rows_on_a_page = 120;

constexpr const char* page_head = R"(<!DOCTYPE html>
<html lang="en"><head><meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'">
<style>
:root { color-scheme: light dark; --page: #fff; --ink: #1f2328; --faint: #59636e; --host: #2563c9;
  --host-lane: #dbe9ff; --device: #1a7f4b; --device-lane: #dcf5e3; --wait: #b35c00; --bad: #c62828;
  --unwanted: #f6b3b3; }
@media (prefers-color-scheme: dark) { :root { --page: #0f1318; --ink: #e6edf3; --faint: #9aa5b1;
  --host: #6ea8ff; --host-lane: #16284a; --device: #4cc38a; --device-lane: #12301f; --wait: #f0a742;
  --bad: #ff7b72; --unwanted: #7a2a2a; } }
body { max-width: 920px; margin: 2em auto; padding: 0 1em; font: 16px/1.5 sans-serif;
  background: var(--page); color: var(--ink); overflow-wrap: anywhere; }
h1 { font-size: 1.6em; margin-bottom: 0; } h2 { font-size: 1.2em; margin: 1.4em 0 0; }
h3 { font-size: 1em; margin: 1.2em 0 0; } p { margin: .5em 0; } p.bad { white-space: pre-wrap; }
details { border-top: 1px solid var(--faint); padding: .5em 0; } summary { cursor: pointer; }
.drawing { overflow-x: auto; margin: .8em 0 .3em; } .key { font-size: .9em; color: var(--faint); }
text { font-size: 14px; fill: var(--ink); dominant-baseline: central; }
.middle { text-anchor: middle; } .small { font-size: 12px; } .faint { fill: var(--faint); }
.bad { color: var(--bad); fill: var(--bad); } .good { color: var(--device); }
.host { color: var(--host); fill: var(--host); } .host-lane { fill: var(--host-lane); rx: 6px; }
.device { color: var(--device); fill: var(--device); }
.device-lane { fill: var(--device-lane); rx: 6px; }
.waiting { color: var(--wait); fill: var(--wait); } line { stroke-linecap: round; }
.waits { stroke: var(--wait); stroke-width: 3; } .crosses { stroke: var(--host); stroke-width: 2; }
.queues { stroke: var(--faint); stroke-dasharray: 2 4; }
.pending { stroke: var(--device); stroke-width: 4; } .fault { stroke: var(--bad); stroke-width: 4; }
.thread { fill: var(--device-lane); stroke: var(--device); } .reach { stroke: var(--device); }
.unwanted { fill: var(--unwanted); } .cell, .unwanted { stroke: var(--page); stroke-width: .5; }
.sector { fill: none; stroke: var(--ink); }
</style>
)";

constexpr const char* timeline_key =
    R"(<p class="key">Time runs down. An arrow is a copy between host and device, and a box is a
kernel. A <b class="device">green line</b> is queued work: the host goes on, and must leave its data
alone. At an <b class="waiting">orange</b> step the host stands still.</p>
)";

constexpr const char* map_key =
    "Each framed box is one: green elements were wanted, and red ones moved for nothing. The "
    "shorter the row, the less has to move.";

std::string tagged(const std::string& tag, std::string_view text, const std::string& look = "") {
  return "<" + tag + (look.empty() ? "" : " class=\"" + look + "\"") + ">" + escape_markup(text) +
         "</" + tag + ">\n";
}

std::string timeline_html(const Timeline& timeline) {
  return tagged("h3", timeline.totals) + timeline_svg(timeline) + timeline_key;
}

std::string access_html(const WarpAccess& access) {
  return tagged("h3", access.title) +
         tagged("p", access.reading, access.is_wasteful() ? "bad" : "good") + access_svg(access);
}

}  // namespace

std::string picture_page(const Result& result, const std::vector<Picture>& pictures) {
  const Medium page{rows_on_a_page,
                    [](const std::string& title) { return tagged("h2", title); },
                    [](const std::string& text) { return tagged("p", text); },
                    timeline_html,
                    access_html,
                    map_key};
  const std::string title = result.exercise + " on SimGpu";
  const bool passed = result.status == Status::passed;
  std::string html = page_head + tagged("title", title) + "</head><body>\n" + tagged("h1", title) +
                     tagged("p", result.file, "key") +
                     tagged("p", passed ? "Passed." : result.message, passed ? "good" : "bad") +
                     tagged("h2", "What happened");
  for (std::size_t i = 0; i < pictures.size(); ++i) {
    const Picture& picture = pictures[i];
    if (i == 1) html += tagged("h2", "The other checks");
    if (i > 0) {
      html += "<details>" +
              tagged("summary", picture.call.check + (picture.failed ? " (failed)" : " (passed)"));
    }
    html += render(picture, page) + (i > 0 ? "</details>\n" : "");
  }
  return html + "</body></html>\n";
}

}  // namespace dojo::trace
