import fs from "node:fs";
import path from "node:path";
import { type Content, makeProject, snapshot } from "@x/test-kit";
import { describe, expect, test, vi } from "vitest";
import {
  checkpoint,
  diff,
  inspectHistory,
  listHistory,
  redo,
  rewind,
  startRecording,
  undo,
} from "../src/index.ts";
import { begin, exactState, inProcess, record, sh } from "./support.ts";

const names = (paths: string[], root: string) => paths.map((each) => path.relative(root, each));

describe("caches", () => {
  test.each<[string, Record<string, Content>, boolean]>([
    ["node_modules", {}, true],
    ["__pycache__", {}, true],
    ["target", { "CACHEDIR.TAG": "" }, true],
    [".venv", { "pyvenv.cfg": "" }, true],
    ["env", { "pyvenv.cfg": "" }, false],
    ["tool", { "pyvenv.cfg": "", "CACHEDIR.TAG": "" }, false],
    ["build", { "CMakeCache.txt": "" }, true],
    ["build", { "CMakeCache.txt": "", "CMakeLists.txt": "" }, false],
    ["listed", {}, true],
    ["dist", {}, false],
  ])("app/%s with %j is one: %s", async (name, more, isCache) => {
    const files = Object.entries({ f: "x", ...more }).map(([file, text]) => [
      `app/${name}/${file}`,
      text,
    ]);
    const project = makeProject(Object.fromEntries(files));
    const { removedCaches } = await record(project.root, "rm -r app", { cachePaths: ["*/listed"] });
    await undo(project.root);
    expect([removedCaches, fs.existsSync(project.at(`app/${name}/f`))]).toEqual([
      isCache ? [`app/${name}/`] : [],
      !isCache,
    ]);
  });

  test.each([
    ["the root", "touch CACHEDIR.TAG", "true"],
    ["a folder with copied files", "true", "touch src/CACHEDIR.TAG"],
    [
      "a folder in the place of a copied file",
      "mv src d; touch src",
      "rm src; mv d src; touch src/CACHEDIR.TAG",
    ],
    ["a folder with tracked files", "touch src/CACHEDIR.TAG; git init -q; git add -A", "true"],
    [
      "such a folder, with index version 4",
      "touch src/CACHEDIR.TAG; git init -q --object-format=sha256; git add -A; git update-index --index-version 4",
      "true",
    ],
    [
      "such a folder, with a split index",
      "touch src/CACHEDIR.TAG; git init -q; git add -A; git update-index --split-index",
      "true",
    ],
  ])("%s is never one", async (_, setUp, command) => {
    const project = makeProject({ "src/f": "x" });
    sh(project.root, setUp);
    await record(project.root, command);
    expect((await record(project.root, "rm src/f")).paths).toEqual(["src/f"]);
  });

  test("one that loses its marker, or gets tracked, is copied without that counting as a change", async () => {
    const project = makeProject({ "a/CACHEDIR.TAG": "", "a/f": "x", "node_modules/f": "x" });
    sh(project.root, "git init -q");
    expect((await record(project.root, "rm a/CACHEDIR.TAG; git add node_modules")).paths).toEqual(
      [],
    );
    expect((await record(project.root, "rm a/f node_modules/f")).paths).toEqual([
      "a/f",
      "node_modules/f",
    ]);
  });

  test("one moves back with its folder", async () => {
    const project = makeProject({ "app/f": "x", "app/node_modules/p/index.js": "p" });
    const before = exactState(project.root);
    await checkpoint(project.root);
    expect((await record(project.root, "mv app lib")).removedCaches).toEqual([]);
    await record(project.root, "mv lib web");
    await rewind(project.root);
    expect(exactState(project.root)).toEqual(before);
    expect((await record(project.root, "true")).readOnly).toEqual([]);
  });

  test("one counts as changed only by a call that changed it, and that lists no entry", async () => {
    const project = makeProject({ "app/node_modules/p/": "", "node_modules/": "" });
    const options = { owner: "agent", sandbox: { writesGit: false } };
    await checkpoint(project.root, options);
    sh(project.root, "ln ../outside/secret.txt node_modules/installed-by-the-user");
    await record(project.root, "mv app lib; mkdir __pycache__", options);
    expect((await diff(project.root)).changedCaches).toEqual([]);
    expect((await record(project.root, "mkdir node_modules/p", options)).id).toBeUndefined();
    expect((await diff(project.root)).changedCaches).toEqual(["node_modules/"]);
    expect(await listHistory(project.root)).toHaveLength(1);
  });

  test("cachePaths can name files, and a malformed rule is refused", async () => {
    const { root } = makeProject({ "a.iso": "", f: "" });
    expect((await record(root, "rm a.iso f", { cachePaths: ["*.iso"] })).paths).toEqual(["f"]);
    await expect(startRecording(root, { cachePaths: ["../x"] })).rejects.toThrow(TypeError);
    await expect(startRecording(root, { maxBytes: -1 })).rejects.toThrow("maxBytes");
  });
});

describe("what is too large", () => {
  const sized = (count: number, size: number, folder: string) =>
    Object.fromEntries(
      Array.from({ length: count }, (_, n) => [`${folder}/${n}`, String(n).padEnd(size)]),
    );
  const TREE = {
    ...sized(3, 10, "src"),
    ...sized(10, 100, "app/data/rows"),
    ...sized(2, 10, "app/lib"),
    "app/dump": "x".repeat(300),
  };

  test.each([
    [{}, []],
    [{ maxFileBytes: 200 }, ["app/dump"]],
    [{ maxBytes: 500 }, ["app/data/rows"]],
    [{ maxBytes: 100 }, ["app"]],
    [{ maxFiles: 15 }, ["app/data/rows"]],
    [{ maxFiles: 11 }, ["app/data/rows", "app/lib"]],
  ])("past %j, %j is read-only and the rest is copied", async (limits, expected) => {
    const { root } = makeProject(TREE);
    const { tooLarge } = await inspectHistory(root, limits);
    const { readOnly, paths } = await record(root, "rm src/0", limits);
    expect([names(readOnly, root), paths]).toEqual([expected, ["src/0"]]);
    expect(tooLarge.map((each) => each.replace(/\/$/, ""))).toEqual(expected);
  });

  test("it is copied once the limit is raised", async () => {
    const project = makeProject(TREE);
    await record(project.root, "true", { maxBytes: 100 });
    expect(await record(project.root, "rm app/dump")).toMatchObject({
      readOnly: [],
      paths: ["app/dump"],
    });
    expect(await listHistory(project.root)).toHaveLength(1);
  });

  test("a change to it is named, by the command and by its undo", async () => {
    const { root } = makeProject({ a: "too large", b: "too large", f: "" });
    const { notRestorable } = await record(root, "rm a f; echo >> b", { maxFileBytes: 5 });
    expect(await undo(root)).toMatchObject({ paths: ["f"], notRestored: ["a", "b"] });
    expect(notRestorable).toEqual(["a", "b"]);
  });

  const limits = { maxFileBytes: 5, owner: "agent" };
  test("what the task made stays writable for it alone, and is moved aside and back", async () => {
    const project = makeProject({ f: "a" });
    await checkpoint(project.root, limits);
    await record(project.root, "mkdir out; echo 1 > out/big; sleep 0.05", limits);
    await record(
      project.root,
      "echo too large >> out/big; mv out/big out/moved; echo too large > f",
      limits,
    );
    await record(project.root, "mv out/moved out/big; echo also too large > out/new", limits);
    await record(project.root, "mv out/new out/newer", limits);
    const readOnlyFor = async (owner: string) =>
      names((await record(project.root, "true", { ...limits, owner })).readOnly, project.root);
    expect(await readOnlyFor("agent")).toEqual(["f"]);
    expect(await readOnlyFor("other")).toEqual(["f", "out/big", "out/newer"]);
    const after = exactState(project.root);
    const { movedAside } = await rewind(project.root);
    expect(snapshot(project.root)).toEqual({ f: "644 a" });
    expect(movedAside.map(({ to }) => fs.readFileSync(to, "utf8"))).toEqual([
      "too large\n",
      "1\ntoo large\n",
      "also too large\n",
    ]);
    await redo(project.root);
    expect(exactState(project.root)).toEqual(after);
  });

  test("a folder comes back whole from behind a larger one that has some of the same files", async () => {
    const project = makeProject({ "data/same": "same", "data/other": "old" });
    const options = { owner: "agent", maxBytes: 50 };
    const before = exactState(project.root);
    await checkpoint(project.root, options);
    await record(project.root, "rm -r data", options);
    await record(
      project.root,
      "mkdir data; cd data; printf same > same; for n in other {1..40}; do echo new > $n; done",
      options,
    );
    const after = exactState(project.root);
    expect((await rewind(project.root)).movedAside).toHaveLength(1);
    expect(exactState(project.root)).toEqual(before);
    await redo(project.root);
    expect(exactState(project.root)).toEqual(after);
  });

  test("the user's file does not become the task's by being moved, and moves back", async () => {
    const project = makeProject({ big: "too large" });
    await record(project.root, "mv big moved", limits);
    expect(names((await record(project.root, "true", limits)).readOnly, project.root)).toEqual([
      "moved",
    ]);
    expect(await undo(project.root)).toMatchObject({ paths: ["big", "moved"], movedAside: [] });
    expect(project.text("big")).toBe("too large");
  });

  test("nor does one that is saved beside a job", async () => {
    const { root } = makeProject();
    const job = await begin(root, { ...limits, job: { stop: () => {} } });
    sh(root, "echo too large > early");
    const during = await record(root, "true", limits);
    sh(root, "echo too large > late");
    await job.finish();
    const after = await record(root, "true", limits);
    expect([during, after].map(({ readOnly }) => names(readOnly, root))).toEqual([
      ["early"],
      ["early", "late"],
    ]);
  });

  test("nor does one that is saved after a command's host was killed", async () => {
    const { root } = makeProject();
    const start = `await lib.startRecording(root, ${JSON.stringify(limits)});`;
    expect(inProcess(root, `${start} process.kill(process.pid, "SIGKILL")`).status).toBe("SIGKILL");
    sh(root, "echo too large > big");
    expect(names((await record(root, "true", limits)).readOnly, root)).toEqual(["big"]);
  });

  test("nor does one that is moved in from a cache", async () => {
    const { root } = makeProject({ "node_modules/big": "too large" });
    // Its birth has to lie a tick of the clock before the scan.
    for (const command of ["sleep 0.05", "mv node_modules/big ."])
      await record(root, command, limits);
    expect(names((await record(root, "true", limits)).readOnly, root)).toEqual(["big"]);
  });

  test("one that a later task overwrote still goes with the task that made it", async () => {
    const project = makeProject();
    for (const command of ["echo too large > big", "echo x > big"]) {
      await checkpoint(project.root, limits);
      await record(project.root, command, limits);
    }
    expect((await rewind(project.root)).notRestored).toEqual(["big"]);
    await rewind(project.root);
    expect(snapshot(project.root)).toEqual({});
  });

  test("a name that is not UTF-8 is guarded by its folder, and refused in the root", async () => {
    const { root } = makeProject({ "d/": "" });
    sh(root, "echo too large | tee d/$'\\xe9' d/$'\\xe8'");
    expect(names((await record(root, "true", limits)).readOnly, root)).toEqual(["d"]);
    sh(root, "mv d/* .");
    expect(await startRecording(root, limits)).toEqual({
      kind: "too-large",
      reason: expect.stringContaining("UTF-8"),
    });
  });

  test("too many separate parts are refused", async () => {
    const { root } = makeProject(sized(1001, 10, "."));
    expect(await startRecording(root, limits)).toEqual({
      kind: "too-large",
      reason: expect.stringContaining("1000"),
    });
  });
});

describe("before a sandboxed command", () => {
  const sandbox = { writesGit: false };

  test("each file that has a name outside gets an inode of its own, and keeps its mode and time", async () => {
    const project = makeProject({
      "node_modules/p/": "",
      "env/pyvenv.cfg": "",
      "env/lib/python3/site-packages/": "",
      a: "inside",
    });
    const outside = `${project.outside}/secret.txt`;
    const linked = ["linked", "node_modules/p/index.js"];
    sh(project.root, `chmod 640 ${outside}; touch -d 2020-01-01 ${outside}; ln a b`);
    for (const name of linked) fs.linkSync(outside, project.at(name));
    expect((await record(project.root, "true", { sandbox })).id).toBeUndefined();
    // An install on the host does not change the top of a virtualenv.
    linked.push("env/lib/python3/site-packages/m.py");
    fs.linkSync(outside, project.at(linked[2]));
    await record(project.root, "true", { sandbox });
    const look = (file: string) =>
      (({ nlink, mode, mtimeMs }) => [nlink, mode, mtimeMs])(fs.statSync(file));
    expect(linked.map((name) => look(project.at(name)))).toEqual(linked.map(() => look(outside)));
    expect([look(outside)[0], look(project.at("a"))[0]]).toEqual([1, 2]);
  });

  test("a linked file that is saved while it is being copied keeps the save, and is read-only", async () => {
    const project = makeProject();
    fs.linkSync(`${project.outside}/secret.txt`, project.at("f"));
    const save = () => fs.writeFileSync(project.at("f"), "saved just now");
    const spy = vi.spyOn(fs, "lutimesSync").mockImplementationOnce(save);
    const { readOnly } = await record(project.root, "true", { sandbox }).finally(() =>
      spy.mockRestore(),
    );
    expect([project.text("f"), names(readOnly, project.root)]).toEqual(["saved just now", ["f"]]);
  });

  test("a package that the host adds to a scope is found too", async () => {
    const project = makeProject({ "node_modules/@scope/old/": "" });
    await record(project.root, "true", { sandbox });
    sh(project.root, "cd node_modules/@scope; mkdir new; ln ../../../outside/secret.txt new/f");
    await record(project.root, "true", { sandbox });
    expect(fs.statSync(project.at("node_modules/@scope/new/f")).nlink).toBe(1);
  });

  test("a linked file that is too large stays linked, and is read-only each time", async () => {
    const project = makeProject({ "node_modules/p/": "" });
    fs.linkSync(`${project.outside}/secret.txt`, project.at("node_modules/p/big"));
    for (const _ of [1, 2]) {
      const { readOnly } = await record(project.root, "true", { sandbox, maxFileBytes: 3 });
      expect(names(readOnly, project.root)).toEqual(["node_modules/p/big"]);
    }
  });
});

describe("after a sandboxed command", () => {
  const sandbox = { writesGit: false };

  test.each([
    ["mkdir .claude; echo planted > .claude/settings.json", ".claude/settings.json"],
    ["mkdir sub; echo planted > sub/.MCP.json", "sub/.MCP.json"],
    [
      "mkdir .codex; touch .codex/CACHEDIR.TAG; echo planted > .codex/config.toml",
      ".codex/config.toml",
    ],
    ["mkdir d; echo planted > d/tasks.json; ln -s d .vscode", ".vscode"],
    ["mkdir -p .gemini/hooks; echo planted > .gemini/hooks/x", ".gemini/hooks/x"],
  ])("what this plants is set aside, and no redo plants it again: %s", async (command, planted) => {
    const project = makeProject();
    const { setAside, paths } = await record(project.root, `${command}; touch kept`, { sandbox });
    expect([setAside.map(({ path: each }) => each), paths.includes("kept")]).toEqual([
      [planted],
      true,
    ]);
    for (const { savedCopy } of planted === ".vscode" ? [] : setAside)
      expect(fs.readFileSync(savedCopy, "utf8")).toBe("planted\n");
    const after = exactState(project.root);
    await undo(project.root);
    expect(fs.readdirSync(project.root)).toEqual([]);
    await redo(project.root);
    expect([exactState(project.root), fs.existsSync(project.at(planted))]).toEqual([after, false]);
  });

  test.each([
    ["chmod -R a-w .", ["./"]],
    ["chmod 777 .", []],
    ["rm src/d/f; chmod 0 src/d src", ["src/", "src/d/"]],
    ["mkdir new; touch new/f; chmod 311 new", ["new/"]],
    ["chmod 555 src; touch closed-before/f", []],
  ])("%s leaves no folder closed, and its undo is exact", async (command, expected) => {
    const { root } = makeProject({ "src/d/f": "x", "closed-before/": "" });
    if (process.geteuid() === 0) sh(root, "chmod 300 closed-before");
    const before = exactState(root);
    expect((await record(root, command, { sandbox })).reopened).toEqual(expected);
    expect((await undo(root)).notRestored).toEqual([]);
    expect(exactState(root)).toEqual(before);
  });

  test("new repositories and caches stay, and so does the user's edit to a protected file", async () => {
    const project = makeProject({ ".mcp.json": "" });
    const command =
      "git init -q; mkdir -p node_modules/p; touch node_modules/p/.mcp.json; echo mine > .mcp.json";
    expect((await record(project.root, command, { sandbox })).setAside).toEqual([]);
  });

  test("on a line that writes git, a protected file changes only as the review allows", async () => {
    const project = makeProject({ ".mcp.json": "old", ".vscode/tasks.json": "old" });
    const recording = await begin(project.root, { sandbox: { writesGit: true } });
    sh(project.root, "printf known > .mcp.json; printf planted > .vscode/tasks.json");
    await recording.finish("git", {
      review: async ({ read }) => (String(await read()) === "known" ? "keep" : undefined),
    });
    expect([project.text(".mcp.json"), project.text(".vscode/tasks.json")]).toEqual([
      "known",
      "old",
    ]);
  });

  test("what a job plants goes at the next call", async () => {
    const project = makeProject();
    const job = await begin(project.root, { sandbox, job: { stop: () => {} } });
    fs.writeFileSync(project.at(".mcp.json"), "{}");
    const next = await begin(project.root, { sandbox });
    expect([next.setAside.length, fs.readdirSync(project.root)]).toEqual([1, []]);
    await Promise.all([next.finish(), job.finish()]);
  });
});
