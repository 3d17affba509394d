import { execFile } from "node:child_process";
import fs from "node:fs";
import { promisify } from "node:util";
import { makeProject, snapshot } from "@x/test-kit";
import { expect, test } from "vitest";
import {
  checkpoint,
  diff,
  forget,
  inspectHistory,
  listHistory,
  redo,
  rewind,
  undo,
} from "../src/index.ts";
import { begin, exactState, record, refusalIn, sh } from "./support.ts";

const agent = { owner: "agent" };

test("a rewind takes back its owner's changes, and leaves everyone else's", async () => {
  const project = makeProject({ a: "a", b: "b", c: "c" });
  await record(project.root, "touch earlier", agent);
  await checkpoint(project.root, agent);
  await record(project.root, "printf 1 > a; mkdir d; touch d/f", agent);
  await record(project.root, "printf other > b", { owner: "other" });
  fs.writeFileSync(project.at("c"), "user");
  await record(project.root, "printf 2 > a", agent);
  const after = exactState(project.root);
  expect((await diff(project.root)).paths).toEqual(["a", "d/f"]);
  expect((await rewind(project.root)).paths).toEqual(["a", "d/f"]);
  expect(snapshot(project.root)).toEqual({
    a: "644 a",
    b: "644 other",
    c: "644 user",
    earlier: "644 ",
  });
  expect((await undo(project.root)).paths).toEqual(["b"]);
  for (const _ of [1, 2]) await redo(project.root);
  expect(exactState(project.root)).toEqual(after);
  await expect(redo(project.root)).rejects.toThrow("nothing to redo");
});

test.each([
  ["before", ["user", "agent"]],
  ["between", ["agent", "user", "agent"]],
  ["after", ["agent", "user"]],
])("it refuses if the user changed the same file %s, and force loses nothing", async (_, steps) => {
  const project = makeProject({ f: "start\n", g: "" });
  const before = exactState(project.root);
  await checkpoint(project.root, agent);
  for (const who of steps) {
    if (who === "user") sh(project.root, "echo user >> f; touch mine");
    else await record(project.root, "echo agent >> f; echo agent >> g", agent);
  }
  const after = exactState(project.root);
  const { code, message } = await refusalIn(project, () => rewind(project.root));
  expect([code, message]).toEqual(["STALE_BASE", expect.stringMatching(/^"f" was also changed/)]);
  await rewind(project.root, { force: true });
  expect(exactState(project.root)).toEqual(before);
  await expect(rewind(project.root)).rejects.toThrow("Nothing has changed");
  await redo(project.root);
  expect(exactState(project.root)).toEqual(after);
});

test("a file that a program has open for writing is not replaced under it", async () => {
  const project = makeProject({ db: "rows", log: "", f: "f" });
  await checkpoint(project.root, agent);
  await record(project.root, "printf wrecked | tee db log f", agent);
  const open = (name: string, flags: string) => fs.openSync(project.at(name), flags);
  const held = [open("db", "r+"), open("log", "a"), open("f", "r")];
  const why = expect.stringContaining("running program");
  expect(await rewind(project.root)).toMatchObject({
    paths: ["f"],
    whyNotRestored: { db: why, log: why },
  });
  for (const fd of held) fs.closeSync(fd);
  await redo(project.root);
  expect((await rewind(project.root)).paths).toEqual(["db", "f", "log"]);
});

const [WAL, JOURNAL] = [
  String.raw`printf '\x37\x7f\x06\x82'`,
  String.raw`printf '\xd9\xd5\x05\xf9'`,
];

test.each([
  ["a newer log", "true", `${WAL} > app.db-wal`],
  ["a log that has grown", `${WAL} > app.db-wal`, "printf mine >> app.db-wal"],
  ["a journal", "true", `${JOURNAL} > app.db-journal`],
])("a database does not go back from under %s", async (_, command, later) => {
  const project = makeProject({
    ".gitignore": "app.db*\n",
    "app.db": "rows",
    f: "",
    "f-journal": "notes",
  });
  await checkpoint(project.root, agent);
  await record(project.root, `printf wrecked | tee app.db f; ${command}`, agent);
  sh(project.root, later);
  const { paths, notRestored } = await rewind(project.root);
  expect([paths, notRestored[0], project.text("app.db")]).toEqual([["f"], "app.db", "wrecked"]);
});

test("an old log does not come back beside a newer database", async () => {
  const project = makeProject({ ".gitignore": "app.db*\n", "app.db": "rows", "app.db-wal": "old" });
  await checkpoint(project.root, agent);
  await record(project.root, "printf more >> app.db; rm app.db-wal; touch f", agent);
  sh(project.root, "printf mine >> app.db");
  expect((await rewind(project.root)).paths).toEqual(["f"]);
});

test.each([
  ["comes back beside the same database", WAL, "true", ["app.db-wal", "f"]],
  ["does not beside one that history cannot see", WAL, "truncate -s 300M app.db", ["f"], true],
  ["does not beside a newer one", WAL, "printf mine >> app.db", ["f"]],
  ["comes back if it is no log", "echo notes", "printf mine >> app.db", ["app.db-wal", "f"]],
])("a log that was removed alone %s", async (_, log, change, paths, isEarlier = false) => {
  for (const goBack of [undo, rewind]) {
    const { root } = makeProject({ ".gitignore": "app.db-*\n", "app.db": "rows" });
    sh(root, `${log} > app.db-wal; ${isEarlier ? change : ""}`);
    await checkpoint(root, agent);
    await record(root, "rm app.db-wal; touch f", agent);
    if (!isEarlier) sh(root, change);
    expect((await goBack(root)).paths).toEqual(paths);
  }
});

test.each([
  ["comes back beside the same log", "true", ["app.db", "f"]],
  ["does not beside a newer one", "printf mine >> app.db-wal", ["f"]],
])("a database that was removed alone %s", async (_, later, paths) => {
  for (const goBack of [undo, rewind]) {
    const { root } = makeProject({ ".gitignore": "app.db*\n", "app.db": "rows" });
    sh(root, `${WAL} > app.db-wal`);
    await checkpoint(root, agent);
    await record(root, "rm app.db; touch f", agent);
    sh(root, later);
    expect((await goBack(root)).paths).toEqual(paths);
  }
});

test("rows of the user's stay when a command has only moved them out of the log", async () => {
  const project = makeProject({ ".gitignore": "app.db*\n", "app.db": "rows" });
  sh(project.root, `${WAL} > app.db-wal`);
  await checkpoint(project.root, agent);
  sh(project.root, "printf mine >> app.db-wal");
  await record(project.root, "printf mine >> app.db; rm app.db-wal; touch f", agent);
  expect([(await rewind(project.root)).paths, project.text("app.db")]).toEqual([["f"], "rowsmine"]);
});

test.each([
  ["an edit", "printf mine > f", ["printf a > f"]],
  ["a new file", "printf mine > n", ["rm n"]],
  ["an edit", "printf mine > f", ["printf more >> f", "printf a > f"]],
])(
  "%s of the user's that the task wiped out is shown, and comes back (%#)",
  async (_, mine, commands) => {
    const project = makeProject({ f: "a" });
    await checkpoint(project.root, agent);
    sh(project.root, mine);
    const withMine = exactState(project.root);
    for (const command of commands) await record(project.root, command, agent);
    expect((await diff(project.root)).diff).toContain("-mine");
    await rewind(project.root);
    expect(exactState(project.root)).toEqual(withMine);
  },
);

test("an edit that a forced rewind has discarded is no longer given back", async () => {
  const project = makeProject({ f: "a" });
  await checkpoint(project.root, agent);
  sh(project.root, "printf mine > f");
  await record(project.root, "printf a > f; touch other", agent);
  await rewind(project.root, { force: true });
  await record(project.root, "rm f", agent);
  expect([(await rewind(project.root)).paths, project.text("f")]).toEqual([["f"], "a"]);
});

test("a wiped file that the user has gone on with is theirs again", async () => {
  const project = makeProject({ f: "a" });
  await checkpoint(project.root, agent);
  sh(project.root, "printf mine > f");
  await record(project.root, "printf a > f; touch other", agent);
  sh(project.root, "printf more >> f");
  expect([(await rewind(project.root)).paths, project.text("f")]).toEqual([["other"], "amore"]);
});

test("a task that only wiped an edit is the one that a rewind takes back", async () => {
  const project = makeProject({ f: "a" });
  await checkpoint(project.root);
  await record(project.root, "touch earlier", agent);
  await checkpoint(project.root);
  sh(project.root, "printf mine > f");
  await record(project.root, "printf a > f", agent);
  expect([(await rewind(project.root)).paths, project.text("f")]).toEqual([["f"], "mine"]);
});

test("a rewind refuses if the task wiped out an edit of the user's on top of its own", async () => {
  const project = makeProject({ f: "a" });
  await checkpoint(project.root, agent);
  await record(project.root, "printf b > f", agent);
  sh(project.root, "printf mine >> f");
  await record(project.root, "printf a > f; touch other", agent);
  expect((await refusalIn(project, () => rewind(project.root))).message).toContain("someone else");
});

test("an editor's swap file that came and went during commands is not in the way", async () => {
  const { root } = makeProject();
  await checkpoint(root, agent);
  await record(root, "touch .f.swp other", agent);
  sh(root, "printf typed > .f.swp");
  await record(root, "rm .f.swp", agent);
  expect((await rewind(root)).paths).toEqual(["other"]);
});

test("the user's edit stays if the task put it away and brought it back", async () => {
  const project = makeProject({ f: "a" });
  await checkpoint(project.root, agent);
  sh(project.root, "printf mine > f");
  await record(project.root, "printf a > f", agent);
  await record(project.root, "printf mine > f; touch other", agent);
  expect([(await rewind(project.root)).paths, project.text("f")]).toEqual([["other"], "mine"]);
});

test("a file that the user brought back and later removed stays removed", async () => {
  const project = makeProject({ f: "a" });
  await checkpoint(project.root, agent);
  await record(project.root, "rm f; touch g", agent);
  sh(project.root, "printf a > f");
  await diff(project.root);
  sh(project.root, "rm f");
  expect((await rewind(project.root)).paths).toEqual(["g"]);
});

test("a change that the user put away and brought back is still its owner's", async () => {
  const project = makeProject({ f: "a" });
  await checkpoint(project.root, agent);
  await record(project.root, "printf b > f", agent);
  sh(project.root, "printf a > f");
  expect((await diff(project.root)).paths).toEqual([]);
  sh(project.root, "printf b > f");
  expect([(await rewind(project.root)).paths, project.text("f")]).toEqual([["f"], "a"]);
});

test("force moves aside a cache that has taken a file's place", async () => {
  const project = makeProject({ node_modules: "a file" });
  await checkpoint(project.root, agent);
  await record(project.root, "rm node_modules", agent);
  await record(project.root, "mkdir -p node_modules/p", agent);
  const { movedAside } = await rewind(project.root, { force: true });
  expect([project.text("node_modules"), fs.readdirSync(movedAside[0].to)]).toEqual([
    "a file",
    ["p"],
  ]);
});

test("repeated rewinds walk back through the checkpoints that have changes", async () => {
  const { root } = makeProject();
  for (const label of ["one", "two"]) {
    await checkpoint(root, { ...agent, label });
    await record(root, `touch ${label}`, agent);
    await checkpoint(root, { ...agent, label: "empty" });
  }
  await checkpoint(root, { owner: "other" });
  await record(root, "touch theirs", { owner: "other" });
  const labels = [await rewind(root, agent), await rewind(root, agent)].map(
    (each) => each.checkpoint.label,
  );
  expect([labels, fs.readdirSync(root)]).toEqual([["two", "one"], ["theirs"]]);
});

test("a checkpoint without an owner covers every owner, and the user only with force", async () => {
  const { root } = makeProject();
  await checkpoint(root, agent);
  await record(root, "touch earlier", agent);
  await checkpoint(root);
  sh(root, "touch mine");
  await expect(rewind(root)).rejects.toThrow("only with force");
  for (const owner of ["one", "two"]) await record(root, `touch ${owner}`, { owner });
  expect((await rewind(root)).paths).toEqual(["one", "two"]);
  expect((await rewind(root, { force: true })).paths).toEqual(["mine"]);
});

test("an id of the wrong kind is named as that", async () => {
  const { root } = makeProject();
  const { id } = await checkpoint(root);
  const command = await record(root, "touch f");
  await expect(undo(root, { id })).rejects.toThrow("is a checkpoint");
  for (const to of [command.id, "../1"])
    await expect(rewind(root, { to })).rejects.toThrow("There is no checkpoint");
});

test("a job's changes count as its owner's, and another process's rewind stops it", async () => {
  const project = makeProject({ page: "x" });
  sh(project.root, "git init -q");
  await checkpoint(project.root, agent);
  const stop = () => (fs.writeFileSync(project.at("last-words"), ""), void job.finish());
  const job = await begin(project.root, { ...agent, job: { stop } });
  sh(project.root, "git add page; git commit -qm mine; rm page");
  await record(project.root, "touch later", agent);
  expect(await diff(project.root)).toMatchObject({
    paths: ["later", "page"],
    betweenCalls: ["page"],
    git: [],
  });
  const source = `(await import("${new URL("../dist/index.js", import.meta.url).href}")).rewind(process.argv[1])`;
  await promisify(execFile)(process.execPath, [
    "--input-type=module",
    "-e",
    `await ${source}`,
    project.root,
  ]);
  expect([fs.readdirSync(project.root), sh(project.root, "git log --format=%s")]).toEqual([
    [".git", "page"],
    "mine\n",
  ]);
});

test("a diff is one that git applies", async () => {
  const files = {
    "a b.txt": "one\r\ntwo\r\n",
    moved: "same\n",
    gone: "x\n",
    run: "#!\n",
    "é.txt": "é\n",
  };
  const [project, twin] = [makeProject(files), makeProject(files)];
  await checkpoint(project.root);
  await record(project.root, "sed -i s/two/2/ 'a b.txt'; mv moved there; rm gone; chmod 755 run");
  await record(project.root, "printf x >> é.txt; ln -s run l; mkdir d; echo new > d/new");
  const { diff: text } = await diff(project.root);
  fs.writeFileSync(twin.at("../patch"), text);
  sh(twin.root, "git apply ../patch 2>&1");
  expect([exactState(twin.root), text.includes("rename from moved")]).toEqual([
    exactState(project.root),
    true,
  ]);
});

test("a diff shows no secret, under any name, and only names what is large", async () => {
  const { root } = makeProject({ ".env": "KEY=1\n", id_rsa: "KEY=2\n", custom: "KEY=3\n" });
  await checkpoint(root);
  await record(
    root,
    "echo KEY=4 >> .env; cp id_rsa a; mv id_rsa b; rm custom; yes | head -c 3000000 > big",
  );
  const { diff: text, paths } = await diff(root, { secretPaths: ["custom"] });
  expect([text.includes("KEY"), paths]).toEqual([
    false,
    [".env", "a", "b", "big", "custom", "id_rsa"],
  ]);
  expect(text).toContain("Large files /dev/null and b/big differ");
});

test("forget deletes history and copies, but not while a command runs", async () => {
  const project = makeProject({ ".env": "KEY=1" });
  const recording = await begin(project.root);
  await expect(forget(project.root)).rejects.toThrow("running");
  fs.writeFileSync(project.at("f"), "kept");
  await recording.finish();
  await forget(project.root);
  expect([
    await listHistory(project.root),
    (await inspectHistory(project.root)).storedBytes,
  ]).toEqual([[], 0]);
  await record(project.root, "rm f .env");
  await undo(project.root);
  expect(snapshot(project.root)).toEqual({ ".env": "644 KEY=1", f: "644 kept" });
});

test("with changes and no checkpoint, a diff does not say that nothing has changed", async () => {
  const { root } = makeProject();
  await record(root, "touch f");
  await expect(diff(root)).rejects.toThrow("no checkpoint");
});

test("a rewind does not mourn a large file that came and went", async () => {
  const { root } = makeProject();
  const limits = { ...agent, maxFileBytes: 5 };
  await checkpoint(root, limits);
  for (const command of ["echo too large > big", "rm big; touch f"])
    await record(root, command, limits);
  expect(await rewind(root)).toMatchObject({ paths: ["f"], notRestored: [] });
});

test("what a forced rewind took and a redo returned is still someone else's", async () => {
  const { root } = makeProject();
  await checkpoint(root, agent);
  await record(root, "touch agents shared", agent);
  sh(root, "touch mine; echo mine > shared");
  await rewind(root, { force: true });
  await redo(root);
  await expect(rewind(root)).rejects.toThrow(/^"shared" was also changed/);
  sh(root, "rm shared");
  expect([(await rewind(root)).paths, fs.readdirSync(root)]).toEqual([["agents"], ["mine"]]);
});
