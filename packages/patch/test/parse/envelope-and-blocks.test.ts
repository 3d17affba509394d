import { expect, test } from "vitest";
import {
  add,
  block,
  diff,
  envelope,
  outcomeOf,
  type TextCase,
  update,
} from "../support/refusal.ts";

const files = { f: "a\nb\nc\n" };
const gives = { f: "a\nB\nc\n" };
const B = block("b\n", "B\n");
const C = block("c\n", "C\n");
const pair = { "data.ts": files.f, "a.ts": files.f };

// prettier-ignore
const envelopes: TextCase[] = [
  { name: "two envelopes", files, patch: `${update("-b\n+B\n")}then\n${envelope(add("g"))}`, gives: { ...gives, g: "new\n" } },
  { name: "blank lines between its parts", files, patch: envelope(`\n*** Update File: f\n\n@@\n-b\n+B\n\n${add("g")}\n`), gives: { ...gives, g: "new\n" } },
  { name: "an empty new file", files: {}, patch: envelope("*** Add File: g\n"), gives: { g: "" } },
  { name: "a move without hunks", files, patch: update("*** Move to: d/g\n"), gives: { "d/g": files.f } },
  { name: "a delete and then an add of one name", files, patch: envelope(`*** Delete File: f\n${add("f")}`), gives: { f: "new\n" } },
  { name: "a new line that lost its plus", files, patch: envelope(`${add("g")}two\n`), refuses: "INVALID_PATCH: out of place" },
  { name: "a context line that lost its space", files, patch: update("@@\na\n-b\n+B\n"), refuses: "INVALID_PATCH: start with" },
  { name: "a section after the end", files, patch: update("-b\n+B\n") + add("g"), refuses: "INVALID_PATCH: outside the patch" },
  { name: "a hunk after the end", files, patch: `${update("-b\n+B\n")}@@\n-c\n+C\n`, refuses: "INVALID_PATCH: outside the patch" },
  { name: "a diff's names inside a section", files, patch: update(diff("@@\n-b\n+B\n")), gives },
  { name: "an update that changes nothing", files, patch: update("@@\n a\n"), refuses: 'INVALID_PATCH: no "-" or "+" line' },
  { name: "an empty hunk", files, patch: update("-b\n+B\n@@\n"), refuses: "INVALID_PATCH: no lines" },
  { name: "no sections", files, patch: envelope(""), refuses: "INVALID_PATCH: names no file" },
  { name: "a Windows path", files, patch: envelope(add("src\\g")), refuses: "INVALID_PATH: backslash" },
];

// prettier-ignore
const blocks: TextCase[] = [
  ...["`f.txt`", "**f.txt**", "### f.txt", "File: f.txt", "f.txt:"].map((line) => (
    { name: `the path written as ${line}`, files: { "f.txt": files.f }, patch: `${line}\n${B}`, gives: { "f.txt": gives.f } })),
  ...["1. d/g.ts", "- `d/g.ts`", "// d/g.ts", "**File:** `d/g.ts`", "Filename: d/g.ts", "```ts d/g.ts", "```ts:d/g.ts", '```ts title="d/g.ts"'].map((line) => (
    { name: `a new file's path written as ${line}`, files: {}, patch: `${line}\n${block("", "x\n")}`, gives: { "d/g.ts": "x\n" } })),
  ...["d/g.ts (new file)", "create d/g.ts", "<file>d/g.ts</file>", "'d/g.ts'", "*d/g.ts*", "---"].map((line) => (
    { name: `no file is made with the name ${line}`, files: {}, patch: `${line}\n${block("", "x\n")}`, refuses: "INVALID_PATCH: path alone" })),
  { name: "a new path with spaces, in backticks", files: {}, patch: `\`my d/g.ts\`\n${block("", "x\n")}`, gives: { "my d/g.ts": "x\n" } },
  ...["### a.ts\nChange the end:\n```", "```ts a.ts"].map((lines) => (
    { name: `a second file named by ${JSON.stringify(lines)}`, files: pair, patch: `data.ts\n${B}${lines}\n${C}`, gives: { "data.ts": gives.f, "a.ts": "a\nb\nC\n" } })),
  ...["Now in a.ts:", "Now for `a.ts`.\nIt needs this:"].map((lines) => (
    { name: `a second file only mentioned by ${JSON.stringify(lines)}`, files: pair, patch: `data.ts\n${B}${lines}\n${C}`, refuses: "INVALID_PATCH: path alone" })),
  { name: "a rule between two blocks", files, patch: `f\n${B}\n---\n${C}`, gives: { f: "a\nB\nC\n" } },
  { name: "an indented block", files, patch: `f\n${B}${C.replace(/^(?=.)/gm, "  ")}`, refuses: "INVALID_PATCH: indented" },
  { name: "a block with other markers", files, patch: `f\n${B}------- SEARCH\nc\n=======\nC\n+++++++ REPLACE\n`, refuses: "INVALID_PATCH: another format" },
  { name: "a hunk after a block", files, patch: `f\n${B}@@ -3 +3 @@\n-c\n+C\n`, refuses: "INVALID_PATCH: another format" },
  { name: "a path with stars of its own", files: { "__init__.py": files.f }, patch: `__init__.py\n${B}`, gives: { "__init__.py": gives.f } },
  { name: "prose between two blocks of a file", files, patch: `f\n${B}Now the end:\n${block("c\n", "C\n")}`, gives: { f: "a\nB\nC\n" } },
  { name: "a block that edits what the last one wrote", files, patch: `f\n${B}${block("B\nc\n", "2\n")}`, gives: { f: "a\n2\n" } },
  { name: "a block whose twin the last one removed", files: { f: "x\ny\nx\n" }, patch: `f\n${block("y\nx\n", "y\n")}${block("x\n", "X\n")}`, gives: { f: "X\ny\n" } },
  { name: "a create and then an edit", files: {}, patch: `f\n${block("", files.f)}${B}`, gives },
  { name: "an underline that is longer than the divider", files: { f: "Title\n=========\n" }, patch: `f\n${block("Title\n=========\n", "Name\n====\n")}`, gives: { f: "Name\n====\n" } },
  { name: "a block whose twin the last one wrote", files, patch: `f\n${block("a\n", "c\n")}${block("c\n", "C\n")}`, refuses: "EDIT_AMBIGUOUS: block 2" },
  { name: "a twin that lasts only between two blocks", files: { f: "b\nx\na\na\n" }, patch: `f\n${block("x\n", "a\n")}${block("a\na\n", "")}`, refuses: "EDIT_AMBIGUOUS: block 2" },
  { name: "prose that names another file", files, patch: `f\n${B}Now in g.txt:\n${block("c\n", "C\n")}`, refuses: "INVALID_PATCH: path alone" },
  { name: "a sentence above a new file", files, patch: `Create src/g.txt\n${block("", "x\n")}`, refuses: "INVALID_PATCH: backticks" },
  { name: "a second file with no extension", files, patch: `f\n${B}Makefile:\n${block("c\n", "C\n")}`, refuses: 'MISSING_BASE: "Makefile"' },
  { name: "no path", files, patch: B, refuses: "INVALID_PATCH: path alone" },
  { name: "two dividers", files, patch: `f\n${block("b\n", "x\n=======\ny\n")}`, refuses: "INVALID_PATCH: divider is unclear" },
  { name: "a damaged opening line", files, patch: `f\n${B}${B.replace("SEARCH", "search")}`, refuses: 'INVALID_PATCH: no "<<<<<<< SEARCH"' },
  { name: "an empty search in a file with content", files, patch: `f\n${block("", "x\n")}`, refuses: "TARGET_EXISTS: empty SEARCH" },
];

test.each(envelopes)("envelope: $name", async (each) => {
  expect(await outcomeOf(each)).toEqual(each.gives ?? each.refuses);
});

test.each(blocks)("SEARCH/REPLACE: $name", async (each) => {
  expect(await outcomeOf(each)).toEqual(each.gives ?? each.refuses);
});
