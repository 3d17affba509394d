import fs from "node:fs";
import { expect, test } from "vitest";
import { open, refused } from "./open.ts";

const numbered = (count) => Array.from({ length: count }, (_, n) => `line ${n + 1}\n`).join("");

test.each([
  ["a clean file", "a\n\né\n"],
  ["CRLF and a BOM", "\ufeffa\r\n\r\né\r\n"],
  ["no last newline", "a\n\né"],
])("%s reads as numbered lines", async (_, content) => {
  const { text } = await open({ f: content });
  expect(await text("read", { file_path: "f" })).toBe("1\ta\n2\t\n3\té");
});

test("a range is inclusive, may be open, and may pass the end", async () => {
  const { text, tools } = await open({ f: numbered(5) });
  const range = (view_range) => ({ file_path: "f", view_range });
  expect(await text("read", range([2, 3]))).toBe("2\tline 2\n3\tline 3");
  expect(await text("read", range([5, -1]))).toBe("5\tline 5");
  expect(await text("read", range([5, 99]))).toBe("5\tline 5");
  expect(await tools.call("read", range([6, 7]))).toEqual(refused("f has 5 lines"));
  expect(await tools.call("read", range([3, 2]))).toEqual(refused("view_range"));
});

test("following each page's advice shows every line once", async () => {
  const content = numbered(3000) + `${"é".repeat(1500)}\n`.repeat(400);
  const { text } = await open({ f: content });
  const lines = [];
  for (let view_range = [1, -1]; view_range;) {
    const page = await text("read", { file_path: "f", view_range });
    expect(Buffer.byteLength(page)).toBeLessThan(70_000);
    lines.push(...[...page.matchAll(/^\d+\t(.*)$/gm)].map(([, line]) => `${line}\n`));
    view_range = JSON.parse(/Continue with view_range (\[.*?\])/.exec(page)?.[1] ?? "null");
  }
  expect(lines.join("") === content).toBe(true);
});

test("lines are found after one of 300 MB, in little memory", async () => {
  const { text, project } = await open({ f: "x".repeat(600_000) });
  fs.truncateSync(project.at("f"), 300e6);
  fs.appendFileSync(project.at("f"), "\nlast\n");
  const before = process.resourceUsage().maxRSS;
  const page = await text("read", { file_path: "f" });
  expect(page).toMatch(/^1\tx{4000}…\n2\tlast\n\[A line that ends in …/);
  expect(process.resourceUsage().maxRSS - before).toBeLessThan(150_000);
});

test("Latin-1 is shown lossily, and says so", async () => {
  const { text } = await open({ f: Buffer.from("caf\xe9\n", "latin1") });
  expect(await text("read", { file_path: "f" })).toMatch(/^1\tcaf\ufffd\n\[This file is not UTF-8/);
});

test.each([
  [Buffer.from([1, 0, 2]), "f is a binary file"],
  [Buffer.from("\ufeffa\n", "utf16le"), "f is UTF-16 text"],
  ["", "The file is empty"],
])("%j gets a clear answer", async (content, answer) => {
  const { text } = await open({ f: content });
  expect(await text("read", { file_path: "f" })).toContain(answer);
});
