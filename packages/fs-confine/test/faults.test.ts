import { makeProject, snapshot } from "@x/test-kit";
import { memfs } from "memfs";
import { describe, expect, test, vi } from "vitest";
import { openRoot } from "../src/index.ts";

/** Wraps `fs` so that, once armed, its call number `step` fails with `code`. */
function faulty(fs, code) {
  const fault = { step: Infinity, hit: false };
  const wrap =
    (name) =>
    (...args) => {
      if (fault.step-- !== 0) return fs[name](...args);
      fault.hit = true;
      const error = Object.assign(new Error(`${code}: /host/path`), { code });
      if (name.endsWith("Sync")) throw error;
      return args.at(-1)(error);
    };
  return { fault, fs: new Proxy(fs, { get: (_, name) => wrap(name) }) };
}

describe.each([
  ["ENOSPC", "no space left on device"],
  ["EIO", "i/o error (EIO)"],
  ["EBUSY", "it is in use"],
])("%s at each step of a write", (code, text) => {
  test.each([
    ["over a file", "d/f", "new"],
    ["of a large file", "d/f", "new".repeat(200_000)],
    ["into new folders", "a/b/f", "new"],
  ])("%s loses nothing and leaves nothing", async (_, path, content) => {
    const outcomes = new Set();
    for (let step = 0; ; step++) {
      const memory = memfs().fs;
      const project = makeProject({ "d/f": "old" }, memory);
      const before = snapshot(project.root, memory);
      const { fault, fs } = faulty(memory, code);
      const root = await openRoot(project.root, { fs });
      fault.step = step;
      const error = await root.writeFile(path, content).catch((thrown) => thrown);
      if (!fault.hit) break;

      outcomes.add(error.code);
      const after = snapshot(project.root, memory);
      // Only the folder's sync comes after the rename, and its error says that the write happened.
      const isWritten = error.code === "NOT_DURABLE";
      expect(after[path]?.endsWith(content) ?? false).toBe(isWritten);
      expect(isWritten ? before : after).toEqual(before);
      expect(Object.keys(after).join()).not.toContain(".tmp");
      expect(error.message).toMatch(new RegExp(`^${path}: `));
      expect(error.message).toContain(error.code === code ? text : "");
    }
    expect([...outcomes]).toEqual(expect.arrayContaining([code, "NOT_DURABLE"]));
  });
});

test("files and folders are made on a file system that refuses modes", async () => {
  const memory = memfs().fs;
  const project = makeProject({}, memory);
  const refuse = () => {
    throw Object.assign(new Error("EPERM"), { code: "EPERM" });
  };
  const mkdirSync = (at) => memory.mkdirSync(at, 0o755);
  const fs = { ...memory, mkdirSync, chmodSync: refuse, fchmodSync: refuse };
  const root = await openRoot(project.root, { fs });
  await root.writeFile("a/f", "x");
  expect(await root.readText("a/f")).toBe("x");
});

test("a folder is listed only for a missing name that has another spelling", async () => {
  const memory = memfs().fs;
  const project = makeProject({ é: "" }, memory);
  const readdirSync = vi.fn(memory.readdirSync);
  const root = await openRoot(project.root, { fs: { ...memory, readdirSync } });
  await root.remove("é");
  await root.writeFile("日本", "");
  expect(readdirSync).not.toHaveBeenCalled();
});
