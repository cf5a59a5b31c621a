// gallery_test.js [--update] [DOJO]: runs each program of docs/gallery, and its repair, through `dojo run`.
// With --update it writes the reports into the pages instead of comparing them.
//
// Parsing Kokkos is most of a run's cost, so the programs are joined into one, each in a namespace.
"use strict";
const assert = require("node:assert/strict");
const { spawnSync } = require("node:child_process");
const fs = require("node:fs");
const os = require("node:os");
const path = require("node:path");

process.chdir(path.join(__dirname, "../.."));
const updates = process.argv[2] === "--update";
const dojo = process.argv[updates ? 3 : 2] ?? "./dojo";
const read = (file) => fs.readFileSync(file, "utf8");
const block = (language) => new RegExp(`(?<=\`\`\`${language}\n)[^]*?(?=\`\`\`)`);

function repair(program, diff) {
  return diff.split("@@\n").reduce((text, hunk) => {
    const without = (sign) => hunk.replace(new RegExp(`^[${sign}].*\n`, "gm"), "").replace(/^./gm, "");
    assert.equal(text.split(without("+")).length, 2, `this must fit in exactly one place:\n${hunk}`);
    return text.replace(without("+"), () => without("-"));
  }, program);
}

/** The entries that a page of the manual shows. Each is named after the section that it stands in. */
function entriesOf(manual) {
  return [...read(manual).matchAll(/\]\(gallery\/([\w-]+)\.md\)/g)].map(([, name]) => {
    const [page, file] = [".md", ".cpp"].map((extension) => `docs/gallery/${name}${extension}`);
    const others = read(page).match(/dojo run [^`]*/)[0].split(" ").filter((word) => word.endsWith(".cpp") && word !== file);
    const faulty = read(file);
    return { name, page, file, others, faulty, repaired: repair(faulty, read(page).match(block("diff"))[0]) };
  });
}

function joined(entries, version) {
  const includes = new Set(entries.flatMap((entry) => entry[version].match(/^#include.*/gm)));
  return `${[...includes].join("\n")}
#include <sys/wait.h>
#include <unistd.h>
${entries.map((entry, i) => `namespace entry_${i} {\n#line 1 "${entry.file}"\n${entry[version]}}`).join("\n")}
#line 1 "joined.cpp"
int main() {
  for (const auto program : {${entries.map((_, i) => `entry_${i}::main`)}}) {
    if (fork() == 0) std::exit(program());
    int status = 0;
    wait(&status);
    std::fprintf(stderr, "\\f%d\\f", status);
  }
}\n`;
}

/** What dojo says before the programs start, and then each one's report and whether it passed. */
function run(entries, version) {
  const folder = fs.mkdtempSync(path.join(os.tmpdir(), "gallery-"));
  fs.writeFileSync(`${folder}/joined.cpp`, joined(entries, version));
  const others = version === "repaired" ? [] : entries.flatMap((entry, i) =>
    entry.others.map((file) => `#include <Kokkos_Macros.hpp>\nnamespace entry_${i} {\n${read(file)}}\n`));
  fs.writeFileSync(`${folder}/others.cpp`, others.join(""));
  const { stderr, error } = spawnSync(dojo, ["run", "--sycl", `${folder}/joined.cpp`, `${folder}/others.cpp`], {
    encoding: "utf8", env: { ...process.env, DOJO_SIM_STRICT: "1" },
  });
  fs.rmSync(folder, { recursive: true });
  assert.ifError(error);
  const all = stderr.replace(/entry_\d+::/g, "").replaceAll(`${process.cwd()}/`, "");
  const parts = all.split("\f");
  return { all, ends: entries.map((_, i) => ({ report: parts[2 * i], passed: parts[2 * i + 1] === "0" })) };
}

function expectReport({ page }, report, marker) {
  assert.ok(report?.includes(marker), `${page} does not get its own kind of report, but:\n${report}`);
  if (updates) fs.writeFileSync(page, read(page).replace(block("text"), () => report));
  assert.equal(read(page).match(block("text"))[0], report, `${page} is stale: node tests/docs/gallery_test.js --update`);
}

function expectAnEntryForEach(entries, kinds) {
  assert.deepEqual(entries.map((entry) => entry.name).sort(), [...new Set(kinds)].sort());
}

const atRunTime = entriesOf("docs/mistakes.md");
const kinds = read("common/sim_gpu/src/reporting/report.hpp").match(/enum class Kind[^}]*/)[0].match(/\w+(?=,)/g);
expectAnEntryForEach(atRunTime, [...kinds, "likely-causes"]);
const faulty = run(atRunTime, "faulty");
atRunTime.forEach((entry, i) => {
  expectReport(entry, faulty.ends[i].report, entry.name === "likely-causes" ? "likely cause" : `See "${entry.name}"`);
  assert.ok(!faulty.ends[i].passed, `${entry.file} passes`);
});

const inTheSource = entriesOf("docs/source_check.md");
const topics = read("common/source_check/rules.hpp").match(/(?<=Rule \w+\{\s*")\w+/g);
// `unread` is about Clang, and no mistake: a build with clang++ never gets that far.
expectAnEntryForEach(inTheSource, topics.filter((topic) => topic !== "unread"));
const findings = run(inTheSource, "faulty").all.split(/^(?=\S)/m);
for (const entry of inTheSource) {
  const report = findings.filter((finding) => finding.includes(entry.file)).join("");
  expectReport(entry, report, `source_check.md#${entry.name}`);
}

const entries = [...atRunTime, ...inTheSource];
const repaired = run(entries, "repaired");
assert.deepEqual(repaired.ends, entries.map(() => ({ report: "", passed: true })), repaired.all);
console.log(`${entries.length} mistakes give their reports, and their repairs pass`);
