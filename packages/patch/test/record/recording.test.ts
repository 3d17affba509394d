import { execSync } from "node:child_process";
import fs from "node:fs";
import { openRoot } from "@x/fs-confine";
import { stateFolder } from "@x/paths";
import { link, makeProject, snapshot } from "@x/test-kit";
import { describe, expect, test } from "vitest";
import { applyPatchText, listHistory, startRecording, undoPatch } from "../../src/index.ts";
import type { RecordingOptions } from "../../src/index.ts";
import { newMemoryFs } from "../support/faults.ts";
import { git } from "../support/processes.ts";
import { refusalIn, update } from "../support/refusal.ts";

async function begin(root: Parameters<typeof startRecording>[0], options?: RecordingOptions) {
  const recording = await startRecording(root, options);
  if (recording.kind !== "recording") throw new Error(recording.reason);
  return recording;
}

/** Records a command that touches only the scratch project. */
async function record(root: string, command: string, options?: RecordingOptions) {
  const recording = await begin(root, options);
  execSync(command, { cwd: root, shell: "bash" });
  return recording.finish(command);
}

const FILES = {
  "src/a.txt": "one\r\ntwo\r\n",
  "src/deep/run": { text: "#!/bin/sh\n", mode: "750" },
  "src/empty/": "",
  "é b.bin": Buffer.from([0, 255, 0xe9]),
  l: link("src/a.txt"),
  out: link("../outside"),
};

describe.each(["a plain folder", "a repository"])("in %s", (kind) => {
  test.each([
    "rm -r src",
    "rm -r ./*",
    "sed -i s/one/uno/ src/a.txt",
    "printf ONE | dd of=src/a.txt conv=notrunc status=none",
    "cp -p src/a.txt ../keep; printf ONE 1<> src/a.txt; touch -r ../keep src/a.txt; rm ../keep",
    "mv src lib",
    "mv src/a.txt 'é b.bin'",
    "chmod 600 src/a.txt; chmod 711 src/deep",
    "ln -s ../outside new; ln -sfn src l; ln src/a.txt hard",
    "mkdir -p n/m/empty; touch n/f",
    "rm -r src; echo x > src",
    "rm -r src; ln -s ../outside src",
    "rm out; mkdir out; echo x > out/secret.txt",
  ])("undo and redo are exact after: %s", async (command) => {
    const project = makeProject(FILES);
    if (kind === "a repository")
      for (const args of [
        ["init", "-q"],
        ["add", "-A"],
      ])
        git(project.root, args);
    const state = () => [
      snapshot(project.parent),
      execSync("find . -type d -printf '%m %p\\n' | sort", { cwd: project.root }).toString(),
    ];
    const before = state();
    expect((await record(project.root, command)).notRestorable).toEqual([]);
    const after = state();
    expect((await undoPatch(project.root)).label).toBe(command);
    expect(state()).toEqual(before);
    await undoPatch(project.root, { id: "2" });
    expect(state()).toEqual(after);
  });
});

test("a command that changes nothing, or makes only ignored files, adds no entry", async () => {
  const { root } = makeProject({ ...FILES, ".gitignore": "dist/\n" });
  const result = await record(
    root,
    "touch src/a.txt; sed -i s/none/x/ src/a.txt; mkdir dist; touch dist/x",
  );
  expect([result, await listHistory(root)]).toEqual([
    { id: undefined, paths: [], notRestorable: [] },
    [],
  ]);
});

test("commands and patches share one history, and edits in between belong to neither", async () => {
  const project = makeProject({ f: "a\n", g: "1\n" });
  await record(project.root, "echo b > f");
  await applyPatchText(project.root, update("-b\n+c\n"));
  fs.writeFileSync(project.at("g"), "2\n");
  expect((await record(project.root, "rm f g")).paths).toEqual(["f", "g"]);
  for (const _ of [1, 2, 3]) await undoPatch(project.root);
  expect([project.text("f"), project.text("g")]).toEqual(["a\n", "2\n"]);
});

test("undo refuses once a person has changed what the command made", async () => {
  const project = makeProject();
  await record(project.root, "echo a > f");
  fs.writeFileSync(project.at("f"), "mine");
  expect((await refusalIn(project, () => undoPatch(project.root))).code).toBe("STALE_BASE");
});

test("undoing the removal of .gitignore deletes nothing that it ignored", async () => {
  const { root } = makeProject({ ".gitignore": "data/\n*.db\n", "data/x": "x", "a.db": "a" });
  const before = snapshot(root);
  expect(await record(root, "rm .gitignore")).toMatchObject({
    paths: [".gitignore"],
    notRestorable: [],
  });
  await undoPatch(root);
  expect(snapshot(root)).toEqual(before);
});

test("a new ignore rule does not hide a change from the command that made it", async () => {
  const { root } = makeProject({ f: "a" });
  expect((await record(root, "echo '*' > .gitignore; echo b > f")).paths).toEqual([
    ".gitignore",
    "f",
  ]);
  expect((await record(root, "echo c > f")).notRestorable).toEqual(["f"]);
});

test("secrets, ignored and large files are named and never stored", async () => {
  const project = makeProject({
    "d/.env": "TOKEN=hunter2",
    "d/big": "",
    "d/x.log": "hunter2",
    "d/node_modules/m": "hunter2",
    "d/kept": "kept",
    ".gitignore": "*.log\n",
  });
  fs.truncateSync(project.at("d/big"), 10 * 1024 * 1024 + 1);
  execSync("mkfifo d/pipe; touch d/$'caf\\xe9'", { cwd: project.root, shell: "bash" });
  const lost = ["d/.env", "d/big", "d/caf\ufffd", "d/node_modules/", "d/pipe", "d/x.log"];
  expect(await record(project.root, "rm -r d")).toMatchObject({
    paths: ["d/kept"],
    notRestorable: lost,
  });
  expect(Object.values(snapshot(stateFolder(project.root))).join()).not.toContain("hunter2");
  expect((await undoPatch(project.root)).notRestored).toEqual(lost);
  expect(fs.readdirSync(project.at("d"))).toEqual(["kept"]);
});

test.each([
  ["a secret", "mv .env moved", "moved"],
  ["an ignored file", "mv a.db moved", "moved"],
  ["a file from an ignored folder", "mv data/x moved", "moved"],
  ["an ignored folder", "mv data moved", "moved/x"],
  ["a file from outside", "mv ../outside/secret.txt moved", "moved"],
  ["an ignored file, compressed as it", "gzip a.db", "a.db.gz"],
  ["an ignored folder, archived as it", "tar cf all.tar data; rm -r data", "all.tar"],
  ["a secret, edited as it", "mv .env moved; sed -i s/e/f/ moved", "moved"],
  ["a file from an ignored folder, copied as it", "cp data/x moved; rm data/x", "moved"],
])("undo does not remove the only copy of %s that was moved", async (_, command, path) => {
  const project = makeProject({
    ".gitignore": "/data/\n*.db\n",
    ".env": "e",
    "data/x": "x",
    "a.db": "a",
  });
  await record(project.root, command);
  expect((await undoPatch(project.root)).notRestored).toContain(path);
  expect(fs.existsSync(project.at(path))).toBe(true);
});

test("after a loss, undo still removes the new files that cannot hold what was lost", async () => {
  const { root } = makeProject({ ".env": "e", "src/a": "a" });
  await record(root, "rm .env; mv src lib; touch empty");
  expect((await undoPatch(root)).notRestored).toEqual([".env"]);
  expect(Object.keys(snapshot(root))).toEqual(["src", "src/a"]);
});

test("a loss at the top of an ignored folder is named", async () => {
  const { root } = makeProject({ ".gitignore": "data/\n", "data/a": "", "data/b": "" });
  expect((await record(root, "touch data/c")).id).toBeUndefined();
  expect((await record(root, "rm data/a")).notRestorable).toEqual(["data/a"]);
});

test("a new folder stays if it holds an ignored file", async () => {
  const { root } = makeProject({ ".gitignore": "*.log\n" });
  await record(root, "mkdir d; touch d/a d/b.log");
  expect(await undoPatch(root)).toMatchObject({ paths: ["d/a"], notRestored: ["d/"] });
  expect(fs.readdirSync(`${root}/d`)).toEqual(["b.log"]);
});

test("a file that grew past the size limit is still restored", async () => {
  const project = makeProject({ f: "a" });
  await record(project.root, "truncate -s 11M f");
  await undoPatch(project.root);
  expect(project.text("f")).toBe("a");
});

test("git's own state is left alone, in nested repositories too", async () => {
  const project = makeProject({ f: "a", "sub/g": "a" });
  for (const dir of [project.root, project.at("sub")]) git(dir, ["init", "-q"]);
  await record(project.root, "echo b > f; echo b > sub/g; git add f; git -C sub add g");
  const gitState = () => [snapshot(project.at(".git")), snapshot(project.at("sub/.git"))];
  const before = gitState();
  expect((await undoPatch(project.root)).paths).toEqual(["f", "sub/g"]);
  expect(gitState()).toEqual(before);
});

test.each([
  ["index version 2", [], []],
  ["index version 3", [], ["add", "-N", "-f", "later.log"]],
  ["index version 4", [], ["update-index", "--index-version", "4"]],
  ["a split index", [], ["update-index", "--split-index"]],
  ["SHA-256", ["--object-format=sha256"], []],
])("an ignored file that git tracks is restored, with %s", async (_, init, tweak) => {
  const tracked = [`build/${"long".repeat(40)}/a`, "build/é", "t.log"];
  const names = [...tracked, "build/loose", "later.log"];
  const { root } = makeProject({
    ".gitignore": "build/\n*.log\n",
    ...Object.fromEntries(names.map((name) => [name, ""])),
  });
  git(root, ["init", "-q", ...init]);
  git(root, ["add", "-f", ...tracked]);
  if (tweak.length > 0) git(root, tweak);
  expect(await record(root, "rm -r build t.log")).toMatchObject({
    paths: tracked,
    notRestorable: ["build/loose"],
  });
});

test("rules and tracking come from the repository around a subfolder, and from a linked worktree", async () => {
  const project = makeProject({
    ".gitignore": "*.log\n",
    "sub/t.log": "",
    "sub/.gitignore": "!keep.log\n",
  });
  for (const args of [
    ["init", "-q"],
    ["add", "-f", "."],
    ["commit", "-qm", "x"],
    ["worktree", "add", "-q", "../linked"],
  ])
    git(project.root, args);
  fs.writeFileSync(project.at(".git/info/exclude"), "*.tmp\n");
  for (const root of [project.at("sub"), `${project.parent}/linked/sub`]) {
    execSync("touch keep.log u.log u.tmp", { cwd: root });
    expect(await record(root, "rm *.log *.tmp")).toMatchObject({
      paths: ["keep.log", "t.log"],
      notRestorable: ["u.log", "u.tmp"],
    });
  }
});

test("a project that the repository around it ignores is recorded all the same", async () => {
  const project = makeProject({ ".gitignore": "*\n", "sub/f": "" });
  git(project.root, ["init", "-q"]);
  expect((await record(project.at("sub"), "rm f")).paths).toEqual(["f"]);
});

test.each([{ maxFiles: 3 }, { maxBytes: 10 }])("a tree past %o is not recorded", async (limits) => {
  expect(await startRecording(makeProject(FILES).root, limits)).toEqual({
    kind: "too-large",
    reason: expect.stringContaining(`more than ${Object.values(limits)[0]}`),
  });
});

test("a command that makes too many files is recorded up to the limit", async () => {
  const project = makeProject({ f: "a" });
  const { paths, notRestorable } = await record(project.root, "rm f; touch n{1..9}", {
    maxFiles: 4,
  });
  expect([paths.length, notRestorable.length, paths[0]]).toEqual([5, 5, "f"]);
});

test("recordings may overlap, and each finishes once", async () => {
  const project = makeProject({ f: "a" });
  const first = await begin(project.root);
  fs.writeFileSync(project.at("f"), "b");
  expect((await record(project.root, "echo c > f")).id).toBe("1");
  expect([(await first.finish("x")).id, (await first.finish("x")).id]).toEqual(["2", "2"]);
  await undoPatch(project.root);
  expect(project.text("f")).toBe("a");
});

test("recording works on an injected file system", async () => {
  const memory = newMemoryFs();
  const project = makeProject(FILES, memory);
  const before = snapshot(project.root, memory);
  const root = await openRoot(project.root, { fs: memory });
  const recording = await begin(root);
  memory.rmSync(project.at("src"), { recursive: true });
  await recording.finish("rm");
  await undoPatch(root);
  expect(snapshot(project.root, memory)).toEqual(before);
});
