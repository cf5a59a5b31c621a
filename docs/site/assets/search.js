// The search page: where a name is taught comes first, and then Lunr's hits in the full text.
"use strict";

const wordsOf = (text) => text.match(/[\p{L}\p{N}_]+/gu) ?? [];
const stem = (word) => lunr.stemmer(new lunr.Token(word.toLowerCase())).toString();

// `create_mirror_view` and `DualView` are also found by their parts.
function termsOf(text) {
  return wordsOf(text).flatMap((word) => {
    const parts = word.split(/_+|(?<=[a-z])(?=[A-Z])/).filter(Boolean);
    return [...new Set([word, ...parts])].map((term) => term.toLowerCase());
  });
}

const index = lunr(function () {
  // Lunr's own pipeline would drop `for` and `this`, and the underscores of `__LINE__`.
  this.pipeline.reset();
  this.pipeline.add(lunr.stemmer);
  this.searchPipeline.reset();
  this.field("title", { boost: 6 });
  this.field("text");
  searchData.sections.forEach((section, id) => {
    const boost = section.address.startsWith("lesson_") && !section.page.endsWith(".cpp") ? 1.5 : 1;
    this.add({ id, title: termsOf(section.heading || section.page), text: termsOf(section.text) }, { boost });
  });
});

function hitsOf(word) {
  const exact = index.query((query) => query.term(stem(word)));
  if (exact.length) return exact;
  const begun = index.query((query) => query.term(word.toLowerCase(), { wildcard: lunr.Query.wildcard.TRAILING }));
  if (begun.length || word.length < 6 || word.length > 40) return begun;
  return index.query((query) => query.term(stem(word), { editDistance: 1 }));
}

// A pasted report holds names of the reader's own, so the sections with most of its words win.
function fullText(words) {
  const found = new Map();
  for (const { ref, score } of words.flatMap(hitsOf)) {
    const sum = found.get(ref) ?? { section: searchData.sections[ref], words: 0, score: 0 };
    found.set(ref, { ...sum, words: sum.words + 1, score: sum.score + score });
  }
  const ranked = [...found.values()].sort((a, b) => b.words - a.words || b.score - a.score);
  return ranked.filter((hit) => hit.words * 2 > ranked[0].words).map((hit) => hit.section);
}

// `Max` and `max` are different names, but a reader who types `dualview` means `DualView`.
function homesOf(name) {
  const alike = searchData.homes.filter((home) => home.name.toLowerCase() === name.toLowerCase());
  const same = alike.filter((home) => home.name === name);
  return (same.length ? same : alike).flatMap((home) =>
    searchData.sections.filter((section) => section.address === home.address));
}

function excerpt(section, words) {
  const pattern = new RegExp(`(${words.join("|")})`, "iu");
  const text = section.text.replace(/\s+/g, " ");
  const start = text.lastIndexOf(" ", text.search(pattern) - 70) + 1;
  const shown = (start ? "… " : "") + text.slice(start, start + 220) + (start + 220 < text.length ? " …" : "");
  const paragraph = document.createElement("p");
  shown.split(pattern).forEach((piece, i) =>
    paragraph.append(i % 2 ? Object.assign(document.createElement("mark"), { textContent: piece }) : piece));
  return paragraph;
}

function show(query) {
  const unqualified = query.replace(/\b(Kokkos|Experimental|dojo|sim|check)::/gi, "");
  const words = [...new Set(wordsOf(unqualified))].slice(0, 50);
  const name = unqualified.trim().replace(/\(\)$/, "");
  const sections = [...new Set([...homesOf(name), ...fullText(words)])];
  document.querySelector(".results").replaceChildren(...sections.slice(0, 40).map((section) => {
    const link = document.createElement("a");
    link.href = section.address;
    link.textContent = [section.page, section.heading].filter(Boolean).join(" › ");
    const item = document.createElement("li");
    item.append(link, excerpt(section, words));
    return item;
  }));
  let status = `Found in ${sections.length} ${sections.length === 1 ? "place" : "places"}.`;
  if (sections.length > 40) status += " These are the first 40.";
  if (!sections.length) status = `Nothing was found for “${query}”.`;
  if (!query.trim()) status = "Type a name, a subject, or the words of an error message.";
  document.querySelector(".search-status").textContent = status;
}

const field = document.querySelector("input[name=q]");
field.value = new URLSearchParams(location.search).get("q") ?? "";
field.addEventListener("input", () => {
  history.replaceState(null, "", `?${new URLSearchParams({ q: field.value })}`);
  show(field.value);
});
show(field.value);
