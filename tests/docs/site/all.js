// One process, so that the tests share a browser and one visit to each page.
"use strict";
const { after, describe } = require("node:test");

describe("the site", () => {
  after(require("./support").closeBrowser);
  for (const part of ["code", "links", "search", "reading", "solutions"]) require(`./${part}`);
});
