// Links on the site, and the addresses that the product prints, lead somewhere.
"use strict";
const assert = require("node:assert/strict");
const { it } = require("node:test");
const { desktop, filesUnder, lessons, phone, read, survey, urlOf, withTab } = require("./support");

const matches = (text, pattern) => [...text.matchAll(pattern)].map((match) => match[1]);

/** The product puts these addresses together from a page and a list of names. */
function printedAddresses() {
  const kinds = read("common/sim_gpu/src/reporting/report.hpp").match(/enum class Kind[^}]*/)[0];
  const lists = {
    "mistakes.md": matches(kinds, /^ +(\w+),/gm),
    "source_check.md": matches(read("common/source_check/rules.hpp"), /Rule \w+\{\s*"(\w+)"/g),
    "compile_errors.md": matches(read("common/runner/compile/explanations.cpp"), /^ +\{"([\w-]+)",/gm),
  };
  for (const [page, names] of Object.entries(lists)) assert.ok(names.length > 5, `no anchors found for ${page}`);
  const sources = ["dojo", ...filesUnder("common")].map((file) => read(file)).join("\n");
  return new Set([
    ...Object.entries(lists).flatMap(([page, names]) => names.map((name) => `${page}#${name}`)),
    ...matches(sources, /\bdocs\/(\w+\.md(?:#[\w-]+)?)/g),
  ]);
}

it("has every page and anchor that the product prints", (test) => withTab(desktop, async (tab) => {
  const addresses = printedAddresses();
  for (const address of addresses) {
    await tab.goto(urlOf(address.replace(".md", ".html")));
    if (!address.includes("#")) continue;
    const top = await tab.evaluate(() => document.querySelector(":target")?.getBoundingClientRect().top);
    assert.ok(top > 50 && top < 880, `${address} is missing, or out of sight at ${top}`);
  }
  test.diagnostic(`${addresses.size} addresses`);
}));

it("has no dead link", async () => {
  const pages = await survey();
  const live = new Set([...pages].flatMap(([page, { ids }]) => [urlOf(page), ...ids.map((id) => urlOf(`${page}#${id}`))]));
  const dead = [...pages].flatMap(([page, { links }]) =>
    links.filter((link) => !link.startsWith("https://") && !live.has(link)).map((link) => `${page}: ${link}`));
  assert.deepEqual(dead, []);
});

it("leads from a phone's menu through every lesson, and from each to its exercises", () => withTab(phone, async (tab) => {
  await tab.goto(urlOf("index.html"));
  await tab.click("header a:text('Lessons')");
  await tab.click("main li a");
  for (const lesson of lessons) {
    await tab.waitForURL(urlOf(`lesson_${lesson.name}.html`));
    const links = await tab.$$eval("main :is(h3, td) a", (all) => all.map((link) => link.getAttribute("href")));
    for (const { name } of lesson.exercises) assert.ok(links.includes(`exercise_${name}.html`), name);
    if (lesson !== lessons.at(-1)) await tab.click("a[rel=next]");
  }
}));

it("lists the manual in three paths, each from its first page", () => withTab(desktop, async (tab) => {
  await tab.goto(urlOf("manual.html"));
  for (const headings of ["main h2", ".menu p"]) {
    const paths = await tab.$$eval(headings, (all) =>
      all.map((heading) => `${heading.textContent}: ${heading.nextElementSibling.querySelector("a").getAttribute("href")}`));
    assert.deepEqual(paths, ["For students: students.html", "For instructors: instructors.html", "For contributors: contributing.html"]);
  }
}));

it("gives each name of the reference a header, an example and a link to the manual", (test) => withTab(desktop, async (tab) => {
  await tab.goto(urlOf("reference.html"));
  const names = await tab.$$eval("main td a", (all) => all.map((link) => [link.textContent, link.href]));
  assert.ok(names.length > 40);
  for (const [name, address] of names) {
    await tab.goto(address);
    const usage = await tab.evaluate(() => {
      const place = document.querySelector(":target + * .usage") ?? document.querySelector(".doxygen > .usage");
      return ["p code", "pre", "a[href^='library.html#']"].map((part) => place?.querySelector(part)?.textContent ?? "");
    });
    assert.match(usage[0], /^#include <dojo\/\w+\.hpp>$/, name);
    assert.ok(usage[1].includes(name.split(":").at(-1)) && usage[2], `${name} needs an example in docs/library.md`);
  }
  test.diagnostic(`${names.length} names`);
}));
