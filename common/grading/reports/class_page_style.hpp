/// @file
/// The style sheet of the class's page.
#pragma once

#include <string_view>

namespace dojo::grading {

/// Light and dark, wide and narrow, and in need of nothing outside the page.
inline constexpr std::string_view class_page_style = R"css(
:root { color-scheme: light dark; --page: #f6f7f9; --card: #fff; --ink: #1b2330; --soft: #5a6576;
  --line: #dfe3e9; --accent: #2c62c6; --passed: #1c7c4a; --failed: #c03a2b; --unknown: #a36a00;
  --missing: #98a1af; }
@media (prefers-color-scheme: dark) {
  :root { --page: #14171c; --card: #1d2229; --ink: #e5e9ef; --soft: #9ba6b5; --line: #323a45;
    --accent: #7ba7f7; --passed: #56c38a; --failed: #f18577; --unknown: #e6b04e; --missing: #687282; }
}
* { box-sizing: border-box; }
body { margin: 0 auto; padding: 2rem 1rem; max-width: 62rem; background: var(--page);
  color: var(--ink); font: 15px/1.5 system-ui, sans-serif; overflow-wrap: anywhere; }
h1 { margin: 0; font-size: 1.8rem; }
h2 { margin: 0 0 .75rem; font-size: 1.15rem; }
h3 { margin: 1.1rem 0 .3rem; font-size: .85rem; color: var(--soft); }
a { color: var(--accent); text-decoration: none; }
a:hover { text-decoration: underline; }
small, .soft { color: var(--soft); font-weight: 400; }
header p { margin: .2rem 0 0; }
section, .figures div { background: var(--card); border: 1px solid var(--line); border-radius: 8px;
  padding: 1rem 1.25rem; }
section, .figures { margin-top: 1rem; }
.figures { display: grid; grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr)); gap: 1rem; }
.figures b { display: block; font-size: 1.6rem; line-height: 1.25; }
.attention { border-left: 4px solid var(--unknown); }
.ready { border-left: 4px solid var(--passed); }
.ready h2 { margin: 0; }
ul { margin: 0; padding-left: 1.1rem; max-height: 16rem; overflow-y: auto; }
.decision { border-top: 1px solid var(--line); padding: .2rem 0 .6rem; }
.decision p { margin: .4rem 0; }
.choice { margin: .3rem 0 0 1rem; font-size: .9rem; }
.choice code { display: block; width: fit-content; padding: .2rem .6rem; background: var(--page);
  border-radius: 6px; white-space: pre-wrap; user-select: all; }
summary b.share { min-width: 4.5rem; }
.histogram { display: grid; grid-template-columns: repeat(11, 1fr); gap: 0 4px; text-align: center;
  font-size: .8rem; grid-template-rows: 9rem auto; grid-auto-flow: column; }
.histogram div { display: flex; flex-direction: column; justify-content: flex-end;
  border-bottom: 1px solid var(--line); }
.histogram i { background: var(--accent); border-radius: 3px 3px 0 0; }
.histogram span { color: var(--soft); white-space: nowrap; }
.shares { display: flex; gap: 2px; height: .8rem; border-radius: 4px; overflow: hidden; }
.shares i, .key i { background: currentColor; }
.key { margin: .4rem 0 0; display: flex; flex-wrap: wrap; gap: 0 1.2rem; }
.key i { display: inline-block; width: .65rem; height: .65rem; border-radius: 2px; }
.passed { color: var(--passed); }
.failed { color: var(--failed); }
.unknown { color: var(--unknown); }
.missing { color: var(--missing); }
td.missing { color: var(--soft); }
details { border-top: 1px solid var(--line); padding: .4rem 0; }
summary { cursor: pointer; }
summary b { display: inline-block; min-width: 2rem; }
details p { margin: .4rem 0; }
pre { margin: .4rem 0; padding: .6rem .8rem; background: var(--page); border-radius: 6px;
  white-space: pre-wrap; font-size: .85rem; }
.wide { overflow-x: auto; }
table { width: 100%; border-collapse: collapse; font-variant-numeric: tabular-nums; }
th, td { padding: .35rem 1rem .35rem 0; text-align: left; border-top: 1px solid var(--line); }
th { border-top: 0; color: var(--soft); font-size: .85rem; }
th, td + td { white-space: nowrap; }
td:first-child { min-width: 9rem; }
td small { color: inherit; }
footer { margin-top: 1rem; font-size: .85rem; color: var(--soft); }
@media (max-width: 34rem) { .histogram { font-size: .6rem; gap: 0 2px; } }
)css";

}  // namespace dojo::grading
