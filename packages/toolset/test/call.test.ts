import { execFileSync } from "node:child_process";
import { link, snapshot } from "@x/test-kit";
import { describe, expect, test } from "vitest";
import { describeRequest } from "../src/index.ts";
import { edit, open, refused } from "./open.ts";

const WITH_PATH = {
  read: (p) => ({ file_path: p }),
  write: (p) => ({ file_path: p, content: "x" }),
  edit: (p) => edit(p, "S", "x"),
  apply_patch: (p) => ({ patch: `*** Begin Patch\n*** Delete File: ${p}\n*** End Patch\n` }),
  glob: (p) => ({ pattern: "**", path: p }),
  grep: (p) => ({ pattern: ".", path: p }),
  bash: (p) => ({ command: `cat ${p}` }),
};

describe.each(Object.entries(WITH_PATH))("%s", (name, input) => {
  test.each(["../outside/secret.txt", "out/secret.txt", ".env", "alias/key"])(
    "refuses %s",
    async (path) => {
      const files = {
        out: link("../outside"),
        ".env": "SECRET",
        ".ssh/key": "SECRET",
        alias: link(".ssh"),
      };
      const { tools, project } = await open(files);
      const before = snapshot(project.parent);
      const { ok, text } = await tools.call(name, input(path));
      expect(ok).toBe(false);
      expect(text).not.toMatch(/OUTSIDE|SECRET/);
      expect(text).not.toContain(project.parent);
      expect(snapshot(project.parent)).toEqual(before);
    },
  );

  test.each([null, "text", [], {}, { file_path: 5, pattern: 5, patch: 5, command: 5 }])(
    "answers the input %j",
    async (bad) => {
      const { tools } = await open();
      expect(await tools.call(name, bad)).toEqual(refused(`${name} takes: `));
    },
  );
});

test("an unknown tool or field is named, and a null field counts as left out", async () => {
  const { tools } = await open({ a: "1\n" });
  expect(await tools.call("constructor", {})).toEqual(refused("Use one of: read, write"));
  expect(await tools.call("bash", { command: "ls", workdir: "src" })).toEqual(refused("workdir"));
  expect(await tools.call("read", { file_path: "a", view_range: null })).toEqual({
    ok: true,
    text: "1\t1",
  });
});

test("a dialog shows hidden characters, and no part of a command can pass for a label", () => {
  const command = `echo \x1b[2J\u202e\nReason   none${" ".repeat(17)}Sandbox  yes`;
  const request = {
    kind: "command",
    command,
    cwd: "/p",
    reasons: ["r"],
    sandboxed: false,
    grants: ["echo *"],
  };
  const lines = describeRequest(request, { width: 40 }).split("\n");
  expect(lines[0]).toBe("Command  echo \\u{1b}[2J\\u{202e}");
  expect(lines.filter((line) => line.length > 40)).toEqual([]);
  expect(lines.map((line) => line.slice(0, 9).trim()).filter(Boolean)).toEqual([
    "Command",
    "Folder",
    "Reason",
    "Sandbox",
    "Always",
  ]);
});

test("importing the package loads no SDK", () => {
  const hooks = `export function resolve(name, context, next) {
    if (/^(ai$|@anthropic-ai|@modelcontextprotocol)/.test(name)) throw new Error("loaded " + name);
    return next(name, context);
  }`;
  const script = `(await import("node:module")).register("data:text/javascript," + encodeURIComponent(process.argv[1]));
    console.log(await import(process.argv[2]).then(() => "none", (error) => error.message));`;
  const loadedBy = (file) =>
    execFileSync(
      process.execPath,
      [
        "--input-type=module",
        "-e",
        script,
        hooks,
        new URL(`../dist/${file}`, import.meta.url).href,
      ],
      { encoding: "utf8" },
    );
  expect([loadedBy("index.js"), loadedBy("adapters/ai-sdk.js")]).toEqual(["none\n", "loaded ai\n"]);
});

test("neither tabs nor wide characters push a command past the edge of a dialog", () => {
  const command = `a\tb\n${"漢".repeat(20)}`;
  const request = { kind: "command", command, cwd: "/p", reasons: [], sandboxed: true, grants: [] };
  const lines = describeRequest(request, { width: 40 }).split("\n");
  expect(lines.slice(0, 2)).toEqual(["Command  a\\tb", " ".repeat(9) + "漢".repeat(15)]);
});

test("a dialog shows hidden characters in a change", () => {
  expect(describeRequest({ kind: "write", paths: ["a\nb"], diff: "+\x1b[2J\u202e\n" })).toBe(
    "Change a\\nb\n+\\u{1b}[2J\\u{202e}",
  );
});
