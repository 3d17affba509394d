// These files were written by releases. Never regenerate them: add new ones beside them.
import fs from "node:fs";
import { stateFolder } from "@x/paths";
import { type Content, link, makeProject, snapshot } from "@x/test-kit";
import { expect, test } from "vitest";
import { listHistory, recover, rewind, undo } from "../src/index.ts";

function withState(fixture: string, files: Record<string, Content>) {
  const { root } = makeProject(files);
  fs.cpSync(new URL(`./fixtures/${fixture}`, import.meta.url), stateFolder(root), {
    recursive: true,
  });
  fs.chmodSync(stateFolder(root), 0o700);
  return root;
}

test("a version 1 journal is recovered", async () => {
  const { token } = JSON.parse(
    fs
      .readFileSync(new URL("./fixtures/journal-v1/journal", import.meta.url), "latin1")
      .split("\n")[0],
  );
  const root = withState("journal-v1", {
    a: "A\n",
    "n/new": { text: "new\n", mode: "600" },
    z: "z\n",
    [`.x-kit-${token}-3.tmp`]: "Z\n",
  });
  expect(await recover(root)).toEqual({
    kind: "rolled-back",
    label: "patch",
    paths: ["a", "n/new"],
    conflicts: [],
  });
  expect(snapshot(root)).toEqual({ a: "644 a\n", z: "644 z\n" });
});

test("a version 1 history is listed and undone", async () => {
  const root = withState("history-v1", { a: "A\n", l: link("a") });
  expect(await listHistory(root)).toMatchObject([
    { id: "4", label: "undo: second", undoes: "3" },
    { id: "3", label: "second", undone: true },
    { id: "2", label: "command", paths: ["d/run", "l"], undone: false },
    { id: "1", label: "first", paths: ["a"], undone: false },
  ]);
  expect((await undo(root)).notRestored).toEqual([".env"]);
  await undo(root);
  expect(snapshot(root)).toEqual({
    a: "644 a\n",
    d: "folder",
    "d/run": "755 caf\xe9\n",
    l: "-> d",
  });
});

test("a version 2 history, with its store, baseline and a command that was cut short, is rewound", async () => {
  const root = withState("state-v2", { a: "A\n", l: link("a"), u: "U\n" });
  expect(await recover(root)).toMatchObject({ commands: [{ label: "cut short", paths: ["z"] }] });
  expect((await listHistory(root)).map(({ kind }) => kind).join()).toBe(
    "command,undo,command,between,patch,command",
  );
  await rewind(root);
  const odd = Buffer.from(`${root}/d/caf\xe9`, "latin1");
  expect(fs.readFileSync(odd, "latin1")).toBe("caf\xe9\n");
  fs.rmSync(odd);
  expect(snapshot(root)).toEqual({ a: "644 a\n", d: "folder", u: "644 U\n", z: "644 z\n" });
});

test("a version 3 history names the cache that a command changed", async () => {
  const root = withState("state-v3", { a: "A\n", "node_modules/p/": "" });
  expect(await undo(root)).toMatchObject({ paths: ["a"], changedCaches: ["node_modules/"] });
  expect(snapshot(root).a).toBe("644 a\n");
});
