// The built site, the course that it was built from, and a browser. site_test.sh sets the variables.
"use strict";
const fs = require("node:fs");
const path = require("node:path");
const { pathToFileURL } = require("node:url");
const { chromium } = require("playwright-core");

const { COURSE: course, SITE: site, STUBS: stubs, CHROMIUM: executablePath } = process.env;

const read = (...parts) => fs.readFileSync(path.resolve(course, ...parts), "utf8");
const exists = (...parts) => fs.existsSync(path.resolve(course, ...parts));
const urlOf = (address) => new URL(address, pathToFileURL(`${site}/`)).href;

function filesUnder(folder) {
  const root = path.resolve(course, folder);
  return fs.readdirSync(root, { withFileTypes: true }).flatMap((entry) =>
    entry.isDirectory() ? filesUnder(path.join(root, entry.name)) : path.join(root, entry.name));
}

const pages = fs.readdirSync(site).filter((name) => name.endsWith(".html"));

const lessons = fs.readdirSync(path.join(course, "lessons"))
  .filter((name) => exists("lessons", name, "lesson.json"))
  .map((name) => ({ ...JSON.parse(read("lessons", name, "lesson.json")), name }));

let browser;

/** Runs `use` on a new tab without a network. An error in a page's script fails the test. */
async function withTab(options, use) {
  browser ??= await chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
  const context = await browser.newContext({ offline: true, ...options });
  const tab = await context.newPage();
  const problems = [];
  tab.on("pageerror", (error) => problems.push(`${tab.url()}: ${error}`));
  tab.on("requestfailed", (request) => problems.push(`${tab.url()} needs ${request.url()}`));
  try {
    await use(tab);
    if (problems.length) throw new Error(problems.join("\n"));
  } finally {
    await context.close();
  }
}

const phone = { viewport: { width: 390, height: 844 } };
const desktop = { viewport: { width: 1400, height: 900 } };

function surveyPage() {
  const all = (selector) => [...document.querySelectorAll(selector)];
  const brokenIn = (text) => [...text.textContent.matchAll(/\w+/g)].filter((name) => {
    const range = document.createRange();
    range.setStart(text, name.index);
    range.setEnd(text, name.index + name[0].length);
    return range.getClientRects().length > 1;
  }).map((name) => name[0]);
  all("details").forEach((hint) => (hint.open = true));
  return {
    code: all("main code").map((code) => code.textContent),
    text: document.querySelector("main").textContent,
    ids: all("[id]").map((element) => element.id),
    links: all("a[href]").map((link) => link.href),
    scrolling: all("html, pre, div.wide").filter((box) => box.scrollWidth > box.clientWidth)
      .map((box) => box.outerHTML.slice(0, 200)),
    pictures: all("img").map((picture) => ({ url: picture.src, scale: picture.width / picture.naturalWidth })),
    brokenNames: all("td code").flatMap((code) => [...code.childNodes].flatMap(brokenIn)),
  };
}

let surveyed;

/** What each page shows on a phone, by its name. The pages are visited once for all tests. */
function survey() {
  const found = new Map();
  return (surveyed ??= withTab(phone, async (tab) => {
    for (const page of pages) {
      await tab.goto(urlOf(page));
      found.set(page, await tab.evaluate(surveyPage));
    }
  }).then(() => found));
}

const closeBrowser = () => browser?.close();

module.exports = {
  closeBrowser, course, desktop, exists, filesUnder, lessons, pages, phone, read, site, stubs, survey, urlOf, withTab,
};
