import fs from "node:fs";
import { openRoot } from "@x/fs-confine";
import { stateFolder } from "@x/paths";
import { makeProject, snapshot } from "@x/test-kit";
import { stoppingAtRename } from "@x/test-kit/faults";
import { expect, test } from "vitest";
import {
  applyPatchText,
  describeRecovery,
  listHistory,
  planPatch,
  recoverPatches,
  undoPatch,
} from "../../src/index.ts";
import { script, start } from "../support/processes.ts";
import { add, envelope, errorOf, refusalIn } from "../support/refusal.ts";

const FILES = { a: "old a\n", "d/b": "old b\n", z: "old z\n" };
const OLD = snapshot(makeProject(FILES).root);
const edit = (name: string) => `*** Update File: ${name}\n-old ${name.at(-1)}\n+new\n`;
const PATCH = envelope(Object.keys(FILES).map(edit).join("") + add("n/c"));

/** A project whose commit stopped just before the rename to `ending`. */
async function crashed(ending = "/z", stateDir?: (root: string) => string) {
  const project = makeProject(FILES);
  const options = { stateDir: stateDir?.(project.root) };
  const root = await openRoot(project.root, { ...options, fs: stoppingAtRename(ending) });
  await errorOf(applyPatchText(root, PATCH));
  return { ...project, options, journal: `${stateFolder(project.root, options.stateDir)}/journal` };
}

test.each([1, 2, 3, 4])("kill -9 at rename %i is rolled back", async (count) => {
  const { root } = makeProject(FILES);
  const body = `const rename = fs.renameSync; let left = ${count};
    fs.renameSync = (...args) => (--left === 0 && process.kill(process.pid, "SIGKILL"), rename(...args));
    await lib.applyPatchText(root, ${JSON.stringify(PATCH)});`;
  expect((await start(script(root, body)).ended).status).toBe("SIGKILL");
  expect(await recoverPatches(root)).toMatchObject({
    kind: "rolled-back",
    label: "patch",
    conflicts: [],
  });
  expect(snapshot(root)).toEqual(OLD);
  expect(fs.readdirSync(stateFolder(root))).toEqual([]);
});

test("a commit that had made every change is completed, and can be undone", async () => {
  const { root } = await crashed(".entry");
  expect(await recoverPatches(root)).toEqual({
    kind: "completed",
    label: "patch",
    paths: ["a", "d/b", "n/c", "z"],
  });
  await undoPatch(root);
  expect(snapshot(root)).toEqual(OLD);
});

test("a change that a person finished by hand is not rolled back", async () => {
  const project = await crashed();
  fs.writeFileSync(project.at("z"), "new\n");
  expect((await recoverPatches(project.root)).kind).toBe("completed");
  expect([project.text("a"), fs.readdirSync(project.root)]).toEqual([
    "new\n",
    ["a", "d", "n", "z"],
  ]);
});

test("with nothing to do, recovery does not even make the state folder", async () => {
  const { root } = makeProject();
  expect([await recoverPatches(root), fs.existsSync(stateFolder(root))]).toEqual([
    { kind: "clean" },
    false,
  ]);
});

test("planning refuses, and applying recovers first and says so", async () => {
  const project = await crashed();
  expect((await refusalIn(project, () => planPatch(project.root, PATCH))).code).toBe(
    "RECOVERY_NEEDED",
  );
  const { recovery } = await applyPatchText(project.root, envelope(edit("z")));
  expect(recovery).toMatchObject({ kind: "rolled-back", paths: ["a", "d/b", "n/c"] });
  expect(snapshot(project.root)).toEqual({ ...OLD, z: "644 new\n" });
});

test("what a person wrote after the crash stays, and the old copy is kept", async () => {
  const project = await crashed();
  for (const name of ["a", "n/mine"]) fs.writeFileSync(project.at(name), "mine\n", { mode: 0o644 });
  const recovery = await recoverPatches(project.root);
  expect(snapshot(project.root)).toEqual({
    ...OLD,
    a: "644 mine\n",
    n: "folder",
    "n/mine": "644 mine\n",
  });
  expect(describeRecovery(recovery)).toContain(`"a" has changed since, and was left alone.`);
  const conflicts = recovery.kind === "rolled-back" ? recovery.conflicts : [];
  expect(
    conflicts.map(({ path, savedCopy }) => [path, fs.readFileSync(savedCopy ?? "", "utf8")]),
  ).toEqual([["a", "old a\n"]]);
});

test("a refused patch still tells of the recovery before it", async () => {
  const project = await crashed();
  fs.writeFileSync(project.at("a"), "mine\n");
  const { message } = await errorOf(applyPatchText(project.root, PATCH));
  expect(message).toMatch(/rolled back\. "a" has changed since.* at "saved\/[\w-]+" in x-kit's/);
  expect(message).not.toContain(stateFolder(project.root));
});

test("recovery follows no link that was planted after the crash", async () => {
  const project = await crashed();
  fs.renameSync(project.at("d"), `${project.outside}/d`);
  fs.symlinkSync("../outside/d", project.at("d"));
  const outside = snapshot(project.outside);
  expect(await recoverPatches(project.root)).toMatchObject({ conflicts: [{ path: "d/b" }] });
  expect(snapshot(project.outside)).toEqual(outside);
});

test("a journal that is torn at any length before the renames loses nothing", async () => {
  const project = await crashed("/a");
  const whole = fs.readFileSync(project.journal);
  await recoverPatches(project.root);
  for (let length = 0; length < whole.length; length += length < whole.length - 40 ? 37 : 1) {
    fs.writeFileSync(project.journal, whole.subarray(0, length));
    expect(["set-aside", "rolled-back"]).toContain((await recoverPatches(project.root)).kind);
    expect(snapshot(project.root)).toEqual(OLD);
  }
  expect(await listHistory(project.root)).toEqual([]);
});

test.each([
  ["a damaged copy", (text: string) => text.replace("old a\n", "bad a\n"), "damaged"],
  ["a newer format", (text: string) => text.replace(/"version":\d+/, '"version":99'), "newer"],
])("a journal with %s is kept, and no file is overwritten", async (_, change, part) => {
  const project = await crashed();
  fs.writeFileSync(project.journal, change(fs.readFileSync(project.journal, "utf8")));
  const { code, message } = await errorOf(recoverPatches(project.root));
  expect([code, message]).toEqual(["RECOVERY_NEEDED", expect.stringContaining(part)]);
  expect([project.text("a"), project.text("d/b"), fs.existsSync(project.journal)]).toEqual([
    "new\n",
    "new\n",
    true,
  ]);
});

test("a journal does not apply to another folder that has taken the root's path", async () => {
  const project = await crashed();
  const clone = makeProject({ ...FILES, a: "new\n" });
  fs.renameSync(project.root, `${project.parent}/moved`);
  fs.renameSync(clone.root, project.root);
  expect([(await recoverPatches(project.root)).kind, project.text("a")]).toEqual([
    "set-aside",
    "new\n",
  ]);
});

test("state that came with a copy of the project steers nothing", async () => {
  const project = await crashed("/z", (root) => `${root}/.state`);
  fs.renameSync(project.root, `${project.parent}/origin`);
  fs.cpSync(`${project.parent}/origin`, project.root, { recursive: true });
  expect([(await recoverPatches(project.root, project.options)).kind, project.text("a")]).toEqual([
    "set-aside",
    "new\n",
  ]);
});

test("a journal inside the root cannot reach outside it", async () => {
  const project = await crashed("/z", (root) => `${root}/.state`);
  const path = "../outside/secret.txt";
  fs.writeFileSync(project.at(path), "new\n");
  fs.writeFileSync(
    project.journal,
    fs.readFileSync(project.journal, "utf8").replace('"path":"a"', `"path":"${path}"`),
  );
  const { kind } = await recoverPatches(project.root, project.options);
  expect([kind, project.text(path)]).toEqual(["set-aside", "new\n"]);
});

test("a state folder that others can write to is refused", async () => {
  const project = makeProject(FILES);
  fs.mkdirSync(stateFolder(project.root), { recursive: true });
  fs.chmodSync(stateFolder(project.root), 0o777);
  expect((await refusalIn(project, () => applyPatchText(project.root, PATCH))).message).toContain(
    "this user's alone",
  );
});
