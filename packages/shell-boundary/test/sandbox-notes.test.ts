import fs from "node:fs";
import { hasSandbox, isRoot, ORDINARY_UID } from "@x/test-kit";
import { describe, expect, test } from "vitest";
import { open, ran } from "./setup.ts";

const AUTO = { rung: "auto", sandbox: "required" };
const fails = (message: string) => `cat <<'END'\n${message}\nEND\nexit 1`;

describe.runIf(hasSandbox())("a result's notes", () => {
  let shared: ReturnType<typeof open> | undefined;
  const notesOf = async (script: string) => {
    const { shell, at } = await (shared ??= open(AUTO, { "../project-backup/a": "" }));
    fs.writeFileSync(at("script.sh"), script);
    return (await ran(shell, "bash script.sh")).notes.join();
  };

  test.each([
    [fails("java.net.UnknownHostException: repo.example"), /no network/],
    [fails("[6] Couldn't resolve host name"), /no network/],
    [fails("connect ECONNREFUSED 127.0.0.1:3000"), /background: true/],
    [fails("OSError: [Errno 98] Address already in use"), /job tool/],
    [fails("ENOENT: no such file, mkdir '/usr/lib/node_modules/a'"), /install into the project/],
    [fails("fatal: not a git repository: /data/app.git"), /outside the project/],
    [fails("error TS5083: Cannot read file '/data/tsconfig.json'."), /outside the project/],
    ["cat ../outside/secret.txt", /outside the project/],
    ['cat "$PWD-backup/a"', /outside the project/],
    [`node -e 'fs.readFileSync("/data/a")' 2>&1 | grep Error`, /outside the project/],
  ])("blame the sandbox for %j", async (script, note) => {
    expect(await notesOf(script)).toMatch(note);
  });

  test.each([
    fails('ERROR: Could not resolve "./b"'),
    fails("npm error Could not resolve dependency:"),
    fails("Error: Cannot find module '../b'"),
    'cat "$PWD/missing"',
    "cat /usr/missing",
    "cat /tmp/never-made/a",
  ])("do not blame it for %j", async (script) => {
    expect(await notesOf(script)).toBe("");
  });

  test("do not take the text of a file that was read for a failure", async () => {
    const { shell } = await open(AUTO, { "a.js": 'throw new Error("ECONNREFUSED");' });
    expect((await ran(shell, "cat a.js")).notes).toEqual([]);
  });

  test("say that the rest of a repository is not shown to a root that is a subfolder", async () => {
    const files = { ".git/": "", "base.json": "{}", "app/a.js": 'require("../base.json");' };
    const { reopen, at } = await open(AUTO, files);
    const { notes } = await ran(await reopen({ root: at("app") }), "node a.js");
    expect(notes.join()).toMatch(/subfolder.*unsandboxed/);
  });

  test.runIf(isRoot)("say that root cannot change another user's files", async () => {
    const { shell, at } = await open(AUTO, { "theirs/": "" });
    fs.chownSync(at("theirs"), ORDINARY_UID, ORDINARY_UID);
    expect((await ran(shell, "touch theirs/a")).notes.join()).toMatch(/root.*unsandboxed/);
  });
});
