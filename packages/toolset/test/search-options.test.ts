import { link } from "@x/test-kit";
import { expect, test } from "vitest";
import { open } from "./open.ts";

const SOURCES = {
  ".gitignore": "made.ts\n",
  ".env": "hit\n",
  "made.ts": "hit\n",
  "a.ts": "1\nhit\n3\n4\n5\n6\nhit\nHIT\n",
  "src/b.tsx": "hit\n",
  "src/deep/c.md": "hit\n",
};

// prettier-ignore
test.each([
  [{ glob: "*.ts" }, "a.ts:2:hit a.ts:7:hit"],
  [{ glob: "*.ts", ignore_case: true }, "a.ts:2:hit a.ts:7:hit a.ts:8:HIT"],
  [{ glob: "!*.md", context: 1 }, "a.ts-1-1 a.ts:2:hit a.ts-3-3 -- a.ts-6-6 a.ts:7:hit a.ts-8-HIT -- src/b.tsx:1:hit"],
  [{ path: "a.ts", context: 2 }, "a.ts-1-1 a.ts:2:hit a.ts-3-3 a.ts-4-4 a.ts-5-5 a.ts-6-6 a.ts:7:hit a.ts-8-HIT"],
  [{ files_only: true, context: 3 }, "a.ts src/b.tsx src/deep/c.md"],
  [{ files_only: true, glob: "*" }, "a.ts src/b.tsx src/deep/c.md"],
  [{ files_only: true, glob: "*.{tsx,md}" }, "src/b.tsx src/deep/c.md"],
  [{ files_only: true, glob: "src/*" }, "src/b.tsx"],
  [{ files_only: true, glob: "./src/**/*.md" }, "src/deep/c.md"],
  [{ files_only: true, glob: "deep/" }, "src/deep/c.md"],
  [{ files_only: true, glob: "deep/*", path: "src" }, "src/deep/c.md"],
  [{ files_only: true, glob: "!src" }, "a.ts"],
  [{ files_only: true, glob: "*.md,*.tsx" }, "src/b.tsx src/deep/c.md"],
  [{ files_only: true, glob: "/src/** !*.md" }, "src/b.tsx"],
  [{ files_only: true, glob: "src" }, "src/b.tsx src/deep/c.md"],
  [{ files_only: true, glob: "!de*" }, "a.ts src/b.tsx"],
  [{ files_only: true, glob: "!src/*" }, "a.ts"],
  [{ files_only: true, glob: "" }, "a.ts src/b.tsx src/deep/c.md"],
  [{ glob: ".env" }, "No matches."],
  [{ glob: "made.ts" }, "No matches."],
])("grep with %j", async (input, expected) => {
  const { text } = await open(SOURCES);
  expect((await text("grep", { pattern: "hit", ...input })).replaceAll("\n", " ")).toBe(expected);
});

test("grep names a lone backslash, and finds an escaped one", async () => {
  const { text } = await open({ f: "C:\\\n" });
  expect(await text("grep", { pattern: "C:\\" })).toContain("ends in a lone backslash");
  expect(await text("grep", { pattern: "C:\\\\" })).toBe("f:1:C:\\");
});

test("grep's context cannot make a result too long", async () => {
  const { text } = await open({ f: `hit\n${`${"x".repeat(200)}\n`.repeat(20)}`.repeat(100) });
  const result = await text("grep", { pattern: "hit", context: 10 });
  expect(result.length).toBeLessThan(50_000);
  expect(result).toMatch(/\n\[The rest does not fit/);
});

test("grep's advice for an accent finds it in Latin-1 and in the other Unicode form", async () => {
  const { text } = await open({ a: Buffer.from("caf\xe9s", "latin1"), b: "cafe\u0301s" });
  const [, stand] = /put (\S+) in its place/.exec(await text("grep", { pattern: "cafés" }));
  expect(await text("grep", { pattern: `caf${stand}s`, files_only: true })).toBe("a\nb");
});

const TREE = {
  "app/[...slug]/page.tsx": "",
  "app/[[...all]]/page.tsx": "",
  "app/[post-id]/page.js": "",
  "pages/[...rest].ts": "",
  "cafe\u0301/a": "",
  "th\u00e9/a": "",
  "odd/line\nbreak/a.txt": "",
  "docs/a.md": "",
  "docs/again": link("."),
  "only/links/docs": link("../../docs"),
  "app/manual": link("../docs"),
  "CLAUDE.md": link("docs/a.md"),
  ".ssh/id": "",
  keys: link(".ssh"),
  out: link("../outside"),
};

test.each([
  ["app/[...slug]/*.tsx", "app/[...slug]/page.tsx"],
  ["**/[[...all]]/*", "app/[[...all]]/page.tsx"],
  ["app/[post-id]/*.[jt]s", "app/[post-id]/page.js"],
  ["pages/[...rest].[jt]s", "pages/[...rest].ts"],
  ["caf\u00e9/*", "cafe\u0301/a"],
  ["the\u0301/*", "th\u00e9/a"],
  ["app/manual/*.md", "app/manual/a.md"],
  ["**/manual/*", "app/manual/a.md"],
  ["./app/{manual,none}/**", "app/manual/a.md"],
  ["{app/manual,none}/*.md", "app/manual/a.md"],
  ["{CLAUDE,AGENTS}.md", "CLAUDE.md"],
  ["app/{none,man{ual,ifest}}/*", "app/manual/a.md"],
  ["{a,b}".repeat(11), "The pattern's braces give over 1000 choices. Use fewer."],
  ["only/links/docs/again/*", "only/links/docs/again/a.md"],
  ["CLAUDE.md", "CLAUDE.md"],
  ["**/a.md", "docs/a.md"],
  ["odd/**", "odd/line\\nbreak/a.txt"],
  ["keys/*", "No files match."],
  ["out/*", "No files match."],
])("glob %j gives %j", async (pattern, expected) => {
  const { text } = await open(TREE);
  expect((await text("glob", { pattern })).replace(/ (?:Start the|To look) .*/, "")).toBe(expected);
});
