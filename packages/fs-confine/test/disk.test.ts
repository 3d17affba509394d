import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { setImmediate } from "node:timers/promises";
import { isRoot, link, makeProject, ORDINARY_UID, snapshot } from "@x/test-kit";
import { expect, test } from "vitest";
import { atomicWriteFile, confineToRoot, fsErrorMessage, openRoot } from "../src/index.ts";
import { BACKENDS, collect } from "./backends.ts";

/** Runs `body` with `root` in scope, as a user whom permissions bind, and gives its result. */
function asOrdinaryUser(project, body) {
  if (isRoot) execFileSync("chown", ["-R", `${ORDINARY_UID}:${ORDINARY_UID}`, project.root]);
  const script = `
    const { openRoot } = await import(process.argv[1]);
    if (process.getuid() === 0) process.setuid(${ORDINARY_UID});
    const root = await openRoot(process.argv[2]);
    const codeOf = (call) => call.then(() => "done", (error) => error.code);
    console.log(JSON.stringify(await (async () => { ${body} })()));`;
  const entry = new URL("../dist/index.js", import.meta.url).href;
  const args = ["--input-type=module", "-e", script, entry, project.root];
  return JSON.parse(execFileSync(process.execPath, args, { encoding: "utf8" }));
}

test("permissions hold: a read-only file stays, and a search-only folder is passed", () => {
  const project = makeProject({ f: { text: "old", mode: "444" }, "a/g": "g", "z/h": "" });
  fs.chmodSync(project.at("a"), 0o300);
  const result = asOrdinaryUser(
    project,
    `
    const seen = [], errors = [];
    for await (const { path } of root.walk(".", { onError: (e) => errors.push(e.message) })) seen.push(path);
    const strict = await codeOf((async () => { for await (const _ of root.walk()); })());
    return [await codeOf(root.writeFile("f", "x")), await root.readText("a/g"), await codeOf(root.writeFile("a/g", "x")), seen.sort(), errors, strict];`,
  );
  fs.chmodSync(project.at("a"), 0o700);
  expect(result).toEqual([
    "EACCES",
    "g",
    "done",
    ["a", "f", "z", "z/h"],
    ["a: permission denied"],
    "EACCES",
  ]);
});

test("a removal that is stopped names the entry that stopped it", () => {
  const project = makeProject({ "d/locked/f": "" });
  fs.chmodSync(project.at("d/locked"), 0o500);
  const body = `return root.remove("d", { recursive: true }).catch((error) => error.message);`;
  const message = asOrdinaryUser(project, body);
  fs.chmodSync(project.at("d/locked"), 0o700);
  expect(message).toBe("d/locked/f: permission denied");
});

test.runIf(isRoot)("a write keeps the owner and the set-id bits", async () => {
  const { root, project } = await BACKENDS.disk({ f: "" });
  fs.chownSync(project.at("f"), ORDINARY_UID, ORDINARY_UID);
  fs.chmodSync(project.at("f"), 0o4755);
  await root.writeFile("f", "x");
  expect(await root.stat("f")).toMatchObject({
    uid: ORDINARY_UID,
    gid: ORDINARY_UID,
    mode: 0o104755,
  });
});

test("a FIFO is neither read nor replaced, and nothing blocks", async () => {
  const { root, project } = await BACKENDS.disk({});
  execFileSync("mkfifo", [project.at("p")]);
  await expect(root.readFile("p")).rejects.toMatchObject({ code: "SPECIAL_FILE" });
  await expect(root.writeFile("p", "x")).rejects.toMatchObject({ code: "SPECIAL_FILE" });
  expect(snapshot(project.root)).toEqual({ p: "special" });
});

test("a write to a hard link replaces that one name", async () => {
  const { root, project } = await BACKENDS.disk({});
  fs.linkSync(`${project.outside}/secret.txt`, project.at("h"));
  await root.writeFile("h", "x");
  expect([project.text("h"), project.text("../outside/secret.txt")]).toEqual(["x", "OUTSIDE"]);
});

test("the longest name works, and a longer one leaves no folder behind", async () => {
  const { root, project } = await BACKENDS.disk({});
  await expect(root.writeFile(`a/b/${"n".repeat(256)}`, "")).rejects.toThrow("file name too long");
  await root.writeFile("n".repeat(255), "x");
  expect(snapshot(project.root)).toEqual({ ["n".repeat(255)]: "600 x" });
});

test.runIf(process.platform === "linux")(
  "names that are not UTF-8 are walked and removed",
  async () => {
    const { root, project } = await BACKENDS.disk({ "d/": "" });
    const latin1 = (name) =>
      Buffer.concat([Buffer.from(project.at("d/")), Buffer.from(name, "latin1")]);
    fs.mkdirSync(latin1("caf\xe9"));
    fs.writeFileSync(latin1("caf\xe9/\xff"), "");
    expect(await collect(root.walk("d"))).toHaveLength(2);
    await root.remove("d", { recursive: true });
    expect(fs.readdirSync(project.root)).toEqual([]);
  },
);

test("a file past the limit is refused whole, and still read in chunks", async () => {
  const { root, project } = await BACKENDS.disk({ f: "" });
  fs.truncateSync(project.at("f"), 2 ** 32);
  await expect(root.readFile("f")).rejects.toMatchObject({ code: "TOO_LARGE" });
  await expect(root.readText("f")).rejects.toMatchObject({ code: "TOO_LARGE" });
  expect(await collect(root.readChunks("f", { start: 2 ** 32 - 2 }))).toEqual([Buffer.alloc(2)]);
});

test("a large folder is listed whole", async () => {
  const names = Array.from({ length: 1500 }, (_, n) => `é${n}`.padEnd(100, "x"));
  const { root } = await BACKENDS.disk(Object.fromEntries(names.map((name) => [name, ""])));
  expect((await root.readdir(".")).sort()).toEqual(names.sort());
});

test.runIf(process.platform === "linux")("nothing stays open, whatever the outcome", async () => {
  const { root } = await BACKENDS.disk({ "a/b/f": "\xff", l: link("a"), out: link("../outside") });
  const before = fs.readdirSync("/proc/self/fd").length;
  for (const p of ["a/b/f", "l/b/f", "l/b", "a/none/f", "a/b/f/g", "out/x"]) {
    await Promise.allSettled([
      root.readText(p),
      root.readdir(p),
      root.writeFile(p, "x"),
      root.rename(p, "out/y"),
    ]);
  }
  for await (const { kind } of root.walk()) if (kind === "file") break;
  for await (const chunk of root.readChunks("a/b/f")) if (chunk) break;
  expect(fs.readdirSync("/proc/self/fd")).toHaveLength(before);
});

test.runIf(process.platform === "linux")(
  "small reads in parallel hold no descriptors",
  async () => {
    const { root } = await BACKENDS.disk({ "d/f": "x" });
    const before = fs.readdirSync("/proc/self/fd").length;
    const calls = [root.readFile("d/f"), root.readText("d/f"), root.stat("d/f"), root.readdir("d")];
    expect(fs.readdirSync("/proc/self/fd")).toHaveLength(before);
    await Promise.all(calls);
  },
);

test("clearing away a long chain of new folders shares the event loop", async () => {
  const { root, project } = await BACKENDS.disk({});
  const write = root.writeFile("a/".repeat(300) + "n".repeat(256), "").catch((error) => error.code);
  expect(await Promise.race([write, setImmediate("a turn")])).toBe("a turn");
  expect(await write).toBe("ENAMETOOLONG");
  expect(snapshot(project.root)).toEqual({});
});

test.each([
  ["missing", "ENOENT"],
  ["f", "ENOTDIR"],
])("openRoot refuses %s", async (name, code) => {
  await expect(openRoot(makeProject({ f: "" }).at(name))).rejects.toMatchObject({ code });
});

test("confineToRoot resolves what is inside and refuses the rest", async () => {
  const { root, at, outside } = makeProject({
    "a/b/": "",
    l: link("a/b"),
    out: link("../outside/new"),
    loop: link("loop"),
  });
  expect(await confineToRoot(root, at("l/x"))).toBe(at("a/b/x"));
  expect(await confineToRoot(root, "l/../x")).toBe(at("x"));
  expect(await confineToRoot(root, "out", { allowedRoots: [outside] })).toBe(`${outside}/new`);
  const collapsed = { allowedRoots: [`${root}/l/../../outside`] };
  expect(await confineToRoot(root, "out", collapsed)).toBe(`${outside}/new`);
  await expect(confineToRoot(root, "out")).rejects.toMatchObject({ code: "OUTSIDE_ROOT" });
  await expect(confineToRoot(root, "loop")).rejects.toThrow(
    "loop: too many levels of symbolic links",
  );
});

test("atomicWriteFile sets and keeps modes, and writes through no link", async () => {
  const project = makeProject({ run: { text: "", mode: "755" }, l: link("../outside/secret.txt") });
  for (const name of ["run", "fresh", "l"]) await atomicWriteFile(project.at(name), "x");
  expect(snapshot(project.root)).toEqual({ run: "755 x", fresh: "600 x", l: "644 x" });
  expect(project.text("../outside/secret.txt")).toBe("OUTSIDE");
});

test.each([
  [{ code: "EPERM" }, "f: permission denied"],
  [{ code: "ENFILE" }, "f: too many open files"],
  [{ code: "EXDEV", message: "/host/path" }, "f: i/o error (EXDEV)"],
  [new Error("/host/path"), "f: i/o error"],
])("fsErrorMessage words %j", (error, message) => {
  expect(fsErrorMessage(error, "f")).toBe(message);
});
