import fs from "node:fs";
import { link, snapshot } from "@x/test-kit";
import { expect, test, vi } from "vitest";
import { createToolset } from "../src/index.ts";
import { edit, open, refused } from "./open.ts";

const patchOf = (path, from, to) => ({
  patch: `--- a/${path}\n+++ b/${path}\n@@\n-${from}\n+${to}\n`,
});

test("an edit keeps CRLF, Latin-1 and the mode, and takes $& literally", async () => {
  const base64 = Buffer.from("caf\xe9\r\na\r\nb\r\n", "latin1").toString("base64");
  const { tools, project } = await open({ f: { base64, mode: "755" } });
  expect(await tools.call("edit", edit("f", "a\nb", "$&\nc"))).toEqual({
    ok: true,
    text: "Changed f.",
  });
  expect(snapshot(project.root)).toEqual({ f: "755 caf\xe9\r\n$&\r\nc\r\n" });
});

test("text that occurs twice needs replace_all", async () => {
  const { tools, project } = await open({ f: "a a" });
  expect((await tools.call("edit", edit("f", "a", "b"))).ok).toBe(false);
  await tools.call("edit", { ...edit(project.at("f"), "a", "b"), replace_all: true });
  expect(project.text("f")).toBe("b b");
});

test("a file must be read before it is overwritten, under any of its names", async () => {
  const { tools, project } = await open({ f: "old", alias: link("f") });
  const write = { file_path: "f", content: "new" };
  expect(await tools.call("write", write)).toEqual(refused("read it again"));
  await tools.call("read", { file_path: "./alias" });
  expect((await tools.call("write", write)).ok).toBe(true);
  expect((await tools.call("write", { ...write, content: "newer" })).ok).toBe(true);
  expect(project.text("f")).toBe("newer");
});

test.each([
  ["write", { file_path: "f", content: "b\nmine\n" }],
  ["edit", edit("f", "a", "b")],
  ["apply_patch", patchOf("f", "a", "b")],
])(
  "%s refuses a file that changed since it was read, until it is read again",
  async (name, input) => {
    const { tools, project } = await open({ f: "a\n" });
    await tools.call("read", { file_path: "f" });
    fs.appendFileSync(project.at("f"), "mine\n");
    expect(await tools.call(name, input)).toEqual(refused("read it again"));
    expect(project.text("f")).toBe("a\nmine\n");
    await tools.call("read", { file_path: "f" });
    await tools.call(name, input);
    expect(project.text("f")).toBe("b\nmine\n");
  },
);

test("30 parallel edits to one file all land, with reads among them", async () => {
  const lines = (word) => Array.from({ length: 30 }, (_, n) => `${word} ${n};`);
  const padding = "\n".repeat(2_000_000);
  const { tools, project } = await open({ f: lines("old").join("\n") + padding });
  const calls = lines("old").flatMap((line, n) => [
    tools.call("read", { file_path: "f", view_range: [1, 1] }),
    tools.call("edit", edit("f", line, `new ${n};`)),
  ]);
  expect((await Promise.all(calls)).filter(({ ok }) => !ok)).toEqual([]);
  expect(project.text("f").trimEnd()).toBe(lines("new").join("\n"));
});

test("two toolsets on one project never both report an edit that one of them lost", async () => {
  const { tools, project } = await open({ f: "a\nb\n" });
  const other = await createToolset({ root: project.root, sandbox: "off" });
  const [first, second] = await Promise.all([
    tools.call("edit", edit("f", "a", "A")),
    other.call("edit", edit("f", "b", "B")),
  ]);
  expect(project.text("f")).toBe(`${first.ok ? "A" : "a"}\n${second.ok ? "B" : "b"}\n`);
  expect(first.ok || second.ok).toBe(true);
});

test("a patch may move and delete, and undo walks back one call at a time", async () => {
  const { tools, project } = await open({ a: "a\n", b: "b\n" });
  const start = snapshot(project.root);
  await tools.call("write", { file_path: "new/c", content: "c" });
  const patch =
    "*** Begin Patch\n*** Delete File: a\n*** Update File: b\n*** Move to: d\n@@\n-b\n+d\n*** End Patch";
  expect((await tools.call("apply_patch", { patch })).ok).toBe(true);
  expect((await tools.undo()).paths.toSorted()).toEqual(["a", "b", "d"]);
  expect((await tools.undo()).text).toContain("new/c");
  expect(snapshot(project.root)).toEqual(start);
  expect((await tools.undo()).ok).toBe(false);
});

test("allowedPaths confines the file tools", async () => {
  const { tools } = await open({}, { allowedPaths: ["src/"] });
  const results = await Promise.all(
    ["src/a", "a"].map((file_path) => tools.call("write", { file_path, content: "" })),
  );
  expect(results.map(({ ok }) => ok)).toEqual([true, false]);
});

test.each([
  ["once", "b\n"],
  ["always", "b\n"],
  ["deny", "a\n"],
  [true, "a\n"],
])("on manual the human sees the diff, and %j leaves %j", async (answer, content) => {
  const approve = vi.fn(async () => answer);
  const { tools, project } = await open({ f: "a\n" }, { rung: "manual", approve });
  await tools.call("edit", edit("f", "a", "b"));
  expect(approve.mock.calls).toEqual([
    [{ kind: "write", paths: ["f"], diff: expect.stringContaining("-a\n+b\n") }],
  ]);
  expect(project.text("f")).toBe(content);
});

test("on manual nothing is written with nobody to ask, or if the file changes during the question", async () => {
  const { tools, project } = await open({ f: "a\n" }, { rung: "manual" });
  expect(await tools.call("edit", edit("f", "a", "b"))).toEqual(refused("nobody can be asked"));
  const approve = () => (fs.writeFileSync(project.at("f"), "a\nmine\n"), "once");
  expect(await tools.call("edit", edit("f", "a", "b"), { approve })).toEqual(
    refused("read it again"),
  );
  expect(project.text("f")).toBe("a\nmine\n");
});

test("an abort ends a question and a wait, and later calls still work", async () => {
  const { tools, project } = await open({ f: "a" }, { rung: "manual" });
  const [asking, waiting] = [new AbortController(), new AbortController()];
  const first = tools.call("edit", edit("f", "a", "b"), {
    signal: asking.signal,
    approve: () => new Promise(() => {}),
  });
  const second = tools.call("edit", edit("f", "a", "c"), {
    signal: waiting.signal,
    approve: () => "once",
  });
  const third = tools.call("edit", edit("f", "a", "d"), { approve: () => "once" });
  waiting.abort();
  expect(await second).toEqual(refused("Stopped"));
  expect(project.text("f")).toBe("a");
  asking.abort();
  expect([(await first).ok, (await third).ok, project.text("f")]).toEqual([false, true, "d"]);
});
