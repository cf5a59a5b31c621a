// Reading on a phone, by keyboard, on paper, and with weak eyes.
"use strict";
const assert = require("node:assert/strict");
const { fileURLToPath } = require("node:url");
const { it } = require("node:test");
const axe = require("axe-core");
const { desktop, pages, read, survey, urlOf, withTab } = require("./support");

it("fits 390 pixels, with names unbroken and figures legible", async (test) => {
  for (const [page, { scrolling, brokenNames, pictures }] of await survey()) {
    assert.deepEqual(scrolling, [], `${page} scrolls sideways`);
    assert.deepEqual(brokenNames, [], page);
    for (const { url, scale } of pictures) {
      const sizes = [...read(fileURLToPath(url)).matchAll(/font-size="([\d.]+)/g)].map((match) => match[1] * scale);
      assert.ok(Math.min(...sizes) >= 11, `${url} has labels of ${Math.min(...sizes)} pixels`);
    }
  }
  test.diagnostic(`${pages.length} pages`);
});

// The checker takes a second for a page, so by default it sees one of each kind.
const samples = process.env.EVERY_PAGE ? pages : ["lesson_05_printf.html", "exercise_device_log.html",
  "mistakes.html", "namespacedojo_1_1sim.html", "search.html?q=gradebook"];

for (const colorScheme of ["light", "dark"]) {
  it(`has no contrast fault in the ${colorScheme} theme`, () => withTab({ ...desktop, colorScheme }, async (tab) => {
    for (const page of samples) {
      await tab.goto(urlOf(page));
      await tab.evaluate(axe.source);
      const { theme, passes, violations } = await tab.evaluate(async () => {
        document.querySelectorAll("details").forEach((hint) => (hint.open = true));
        const result = await axe.run({ runOnly: ["color-contrast"], resultTypes: ["violations"], preload: false });
        const violations = result.violations.flatMap((rule) => rule.nodes.map((node) => node.html + node.failureSummary));
        return { theme: document.documentElement.dataset.theme, passes: result.passes.length, violations };
      });
      assert.deepEqual({ theme, passes, violations }, { theme: colorScheme, passes: 1, violations: [] }, page);
    }
  }));
}

it("scrolls by keyboard at once, and keeps the place and the theme", () => withTab(desktop, async (tab) => {
  await tab.goto(urlOf("lesson_04_scratch.html"));
  // Chromium drops keys until it has drawn the page.
  await tab.screenshot();
  await tab.keyboard.press("PageDown");
  await tab.waitForFunction(() => scrollY > 500);
  await tab.click("button.theme");
  await tab.evaluate(() => new Promise((done) => setTimeout(done, 500)).then(() => scrollTo(0, 3000)));
  const isAsLeft = () => Math.abs(scrollY - 3000) < 5 && document.documentElement.dataset.theme === "dark";
  await tab.reload();
  await tab.waitForFunction(isAsLeft);
  await tab.goto(urlOf("manual.html"));
  await tab.goBack();
  await tab.waitForFunction(isAsLeft);
}));

it("prints all of its code, and the cheat sheet on one sheet", () => withTab({ viewport: { width: 680, height: 900 } }, async (tab) => {
  await tab.emulateMedia({ media: "print" });
  for (const page of pages.filter((name) => /^(lesson_\d+_[a-z]+|mistakes|commands|exercise_heat_solver)\.html/.test(name))) {
    await tab.goto(urlOf(page));
    const cut = await tab.$$eval("html, pre, .wide", (all) => all.filter((box) => box.scrollWidth > box.clientWidth + 1).length);
    assert.equal(cut, 0, page);
  }
  await tab.goto(urlOf("cheat_sheet.html"));
  for (const format of ["A4", "Letter"]) {
    assert.equal((await tab.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length, 2, format);
  }
}));
