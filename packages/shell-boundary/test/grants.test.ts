import { execFile } from "node:child_process";
import fs from "node:fs";
import { promisify } from "node:util";
import { stateFolder } from "@x/paths";
import { expect, test, vi } from "vitest";
import { listGrants, revokeGrant } from "../src/index.ts";
import { open, ran } from "./setup.ts";

const always = { approve: () => "always" };

test.each([
  ["cd src && CI=1 timeout 9 pnpm test --run | tail", ["pnpm test *"]],
  ["git add -A && git commit -m 'a b'", ["git add *", "git commit *"]],
  ["git commit --amend", ["git commit --amend"]],
  ["FOO='a b' node x.js '*' \"it's\"", [String.raw`FOO='a b' node x.js '*' 'it'\''s'`]],
  ["rm -r src", ["rm -r src"]],
  ["bash run.sh", ["bash run.sh"]],
  ["cat README.md | bash", []],
  ["python3 - <<EOF\nprint(1)\nEOF", []],
  ["python3 -W ignore <<EOF\nprint(1)\nEOF", []],
  ["echo ls | bash -o pipefail", []],
  ["sqlite3 app.db <<EOF\nselect 1;\nEOF", []],
  ["sqlite3 app.db 'select 1'", ["sqlite3 app.db 'select 1'"]],
  ["python3 -u x.py; python3 -m pytest", ["python3 -u x.py", "python3 -m pytest"]],
  ["touch '\u202e'", []],
  ['touch "$x"', []],
  ["touch ../made", []],
])("for %j, always would store %j", async (command, grants) => {
  const approve = vi.fn(() => "deny");
  const { shell, reopen } = await open({ approve });
  await shell.run({ command });
  expect(approve.mock.calls).toEqual([[expect.objectContaining({ grants })]]);
  const ruled = await reopen({ allow: grants });
  expect((await ruled.decide({ command })).kind).toBe(grants.length > 0 ? "allow" : "ask");
});

test("a grant holds in subfolders and for other boundaries, never outside, until it is revoked", async () => {
  const { shell, reopen, root } = await open();
  const other = await reopen();
  const kinds = () =>
    Promise.all(
      [{ cwd: "src" }, { cwd: "out" }, { unsandboxed: true }].map(
        async (more) => (await other.decide({ command: "touch made", ...more })).kind,
      ),
    );
  await ran(shell, "touch made", always);
  expect(await listGrants(root)).toEqual([{ rule: "touch made", unsandboxed: false }]);
  expect(await kinds()).toEqual(["allow", "ask", "ask"]);
  await ran(shell, "touch made", { ...always, unsandboxed: true });
  expect(await listGrants(root)).toEqual([{ rule: "touch made", unsandboxed: true }]);
  expect(await kinds()).toEqual(["allow", "ask", "allow"]);
  expect([await revokeGrant(root, "touch made"), await revokeGrant(root, "touch made")]).toEqual([
    true,
    false,
  ]);
  expect(await kinds()).toEqual(["ask", "ask", "ask"]);
});

test("grants lapse when another folder takes the root's path", async () => {
  const { shell, root } = await open();
  await ran(shell, "touch made", always);
  fs.rmSync(root, { recursive: true });
  fs.mkdirSync(root);
  expect(await listGrants(root)).toEqual([]);
});

test("a stored grant of version 1 is read, and one that is damaged or newer grants nothing", async () => {
  const { root, parent } = await open();
  const stateDir = `${parent}/state`;
  const { ino, birthtimeNs } = fs.statSync(root, { bigint: true });
  const sample = fs.readFileSync(new URL("fixtures/grant-v1.json", import.meta.url), "utf8");
  const stored = sample.replace("ROOT_ID", `${ino}:${birthtimeNs}`);
  const folder = `${stateFolder(root, stateDir)}/grants`;
  fs.mkdirSync(folder, { recursive: true });
  fs.writeFileSync(`${folder}/a.json`, stored);
  fs.writeFileSync(`${folder}/b.json`, stored.replace('"version":1', '"version":2'));
  fs.writeFileSync(`${folder}/c.json`, stored.slice(0, 30));
  expect(await listGrants(root, { stateDir })).toEqual([
    { rule: "pnpm test *", unsandboxed: false },
  ]);
});

test("processes that store grants at once lose none, and only their owner can read them", async () => {
  const { root } = await open();
  const script = `const { createShellBoundary } = await import(process.argv[1]);
    const shell = await createShellBoundary({ root: process.argv[2], sandbox: "off", approve: () => "always" });
    await Promise.all([1, 2, 3].map((n) => shell.run({ command: "touch " + process.argv[3] + n })));`;
  const entry = new URL("../dist/index.js", import.meta.url).href;
  const start = (name) =>
    promisify(execFile)(process.execPath, ["--input-type=module", "-e", script, entry, root, name]);
  await Promise.all(["a", "b", "c", "d"].map(start));
  expect(await listGrants(root)).toHaveLength(12);
  expect(fs.statSync(stateFolder(root)).mode & 0o077).toBe(0);
});
