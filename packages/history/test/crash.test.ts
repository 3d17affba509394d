import nodeFs from "node:fs";
import { openRoot } from "@x/fs-confine";
import { hasSandbox, link, makeProject, snapshot } from "@x/test-kit";
import { failingAt, newMemoryFs } from "@x/test-kit/faults";
import { describe, expect, test } from "vitest";
import * as lib from "../src/index.ts";
import { begin, inProcess, record } from "./support.ts";

const FILES = {
  "src/a": "a",
  "src/b": "b",
  large: Buffer.alloc(300_000, "x"),
  l: link("src"),
  z: "z",
};

/** A command's work, for any file system. */
function work(fs: typeof nodeFs, root: string) {
  fs.rmSync(`${root}/src`, { recursive: true });
  fs.writeFileSync(`${root}/large`, Buffer.alloc(300_001, "y"));
  fs.mkdirSync(`${root}/n`);
  fs.writeFileSync(`${root}/n/f`, "new");
}

describe.each(["fail", "stop"] as const)("with each call made to %s in turn", (how) => {
  /** Runs `attempt` once for each call that it makes, with that call broken. */
  async function atEachCall(attempt: (scene: Awaited<ReturnType<typeof setUp>>) => Promise<void>) {
    let step = 0;
    for (let hasFired = true; hasFired;) {
      const scene = await setUp(++step);
      await attempt(scene);
      hasFired = scene.fault.hasFired();
    }
    expect(step).toBeGreaterThan(how === "fail" ? 50 : 20);
  }
  async function setUp(step: number) {
    const fs = newMemoryFs();
    const { root: dir } = makeProject(FILES, fs);
    const fault = failingAt(fs, step, how);
    const [root, faulty] = [await openRoot(dir, { fs }), await openRoot(dir, { fs: fault.fs })];
    return { fs, dir, fault, root, faulty, step, tree: () => snapshot(dir, fs) };
  }
  const tolerate = (error: unknown) => {
    expect(error).toBeInstanceOf(lib.PatchSafetyError);
  };

  test("a command that got to start is undone exactly", () =>
    atEachCall(async ({ fs, dir, fault, root, faulty, step, tree }) => {
      const before = tree();
      fault.arm();
      const recording = await begin(faulty).catch(tolerate);
      // After a start that failed, the next must work.
      const started = recording ?? (await begin(root));
      work(fs, dir);
      await started.finish().catch(tolerate);
      await lib.undo(root);
      expect(tree(), `step ${step}`).toEqual(before);
      await expect(lib.undo(root), `step ${step}`).rejects.toThrow("nothing to undo");
    }));

  test("a rewind leaves a whole tree, and history agrees with it", () =>
    atEachCall(async ({ fs, dir, fault, root, faulty, step, tree }) => {
      const before = tree();
      const { id } = await lib.checkpoint(root, { owner: "agent" });
      const recording = await begin(root, { owner: "agent", maxFileBytes: 300_000 });
      work(fs, dir);
      await recording.finish();
      fs.writeFileSync(`${dir}/z`, "the user's");
      const after = tree();
      fault.arm();
      await lib.rewind(faulty, { force: true }).catch(tolerate);
      await lib.recover(root);
      expect([before, after], `step ${step}`).toContainEqual(tree());
      if (tree().z === after.z) await lib.rewind(root, { to: id, force: true });
      expect(tree(), `step ${step}`).toEqual(before);
      await lib.redo(root);
      expect(tree(), `step ${step}`).toEqual(after);
    }));
});

/** Kills the process at its `count`th rename, unlink or sync from here on. */
const killAt = (count: number) => `let left = ${count};
  for (const name of ["renameSync", "unlinkSync", "fsync"]) {
    const real = fs[name];
    fs[name] = (...args) => (--left === 0 && process.kill(process.pid, "SIGKILL"), real(...args));
  }`;

test("kill -9 at any point of a recording's end or of a rewind loses nothing", async () => {
  const model = makeProject(FILES);
  const before = snapshot(model.root);
  const outcomes = new Set<unknown>();
  for (let count = 1; !outcomes.has(0); count += 2) {
    const { root } = makeProject(FILES);
    await lib.checkpoint(root);
    const body = `const recording = await lib.startRecording(root); (${work.toString()})(fs, root);
        ${killAt(count)} await recording.finish(); await lib.rewind(root);`;
    outcomes.add(inProcess(root, body).status);
    await lib.recover(root);
    if ((await lib.diff(root)).checkpoint) await lib.rewind(root);
    expect(snapshot(root), `count ${count}`).toEqual(before);
  }
  expect([...outcomes]).toEqual(["SIGKILL", 0]);
});

test("the next process finishes a recording whose host died, and says so once", async () => {
  const project = makeProject(FILES);
  await record(project.root, "touch wanted");
  inProcess(
    project.root,
    `await lib.startRecording(root, { label: "rm -r src", sandbox: { writesGit: false } });
    fs.rmSync(root + "/src", { recursive: true }); fs.writeFileSync(root + "/.mcp.json", "{}");
    process.kill(process.pid, "SIGKILL");`,
  );
  const recovery = await lib.recover(project.root);
  expect(lib.describeRecovery(recovery)).toMatch(
    /^"rm -r src" was cut short.*"\.mcp\.json" is protected/,
  );
  expect(await lib.recover(project.root)).toEqual({ kind: "clean" });
  await lib.undo(project.root);
  expect(nodeFs.readdirSync(project.root)).toEqual(["l", "large", "src", "wanted", "z"]);
});

test("another process leaves a live recording alone", async () => {
  const { root } = makeProject(FILES);
  const recording = await begin(root);
  nodeFs.rmSync(`${root}/z`);
  expect(inProcess(root, "console.log((await lib.recover(root)).kind)").output).toBe("clean\n");
  expect((await recording.finish()).paths).toEqual(["z"]);
});

describe.runIf(hasSandbox())("on a disk of 4 MiB", () => {
  function onSmallDisk(body: string) {
    const disk = makeProject().root;
    const wrapper = ["bwrap", "--dev-bind", "/", "/", "--size", String(4 << 20), "--tmpfs", disk];
    const prelude = `process.env.XDG_STATE_HOME = "${disk}/state"; fs.mkdirSync(root + "/src", { recursive: true });
      fs.writeFileSync(root + "/src/a", "a");
      const fill = (file) => { try { for (;;) fs.appendFileSync(file, Buffer.alloc(4096)); } catch {} };`;
    return inProcess(`${disk}/project`, prelude + body, wrapper).output;
  }

  test("a command that fills it is undone once there is room, and nothing older is", () => {
    const output = onSmallDisk(`let recording = await lib.startRecording(root);
      fs.writeFileSync(root + "/wanted", ""); await recording.finish();
      recording = await lib.startRecording(root);
      fs.rmSync(root + "/src", { recursive: true }); fill(root + "/../junk");
      const code = ({ code, message }) => console.log(code, /no space left/.test(message));
      await recording.finish().catch(code);
      await lib.undo(root).catch(code);
      fs.rmSync(root + "/../junk");
      console.log((await lib.undo(root)).paths, fs.readdirSync(root));`);
    expect(output).toBe("APPLY_FAILED true\nAPPLY_FAILED true\n[ 'src/a' ] [ 'src', 'wanted' ]\n");
  });

  test("what has no room is read-only, until it has", () => {
    const output = onSmallDisk(`fs.writeFileSync(root + "/data", Buffer.alloc(1 << 20, "d"));
      fs.writeFileSync(root + "/../junk", Buffer.alloc(2 << 20));
      for (const _ of [1, 2]) {
        const { readOnly, finish } = await lib.startRecording(root);
        console.log(readOnly.map((path) => path.slice(root.length)), (await finish()).id);
        fs.rmSync(root + "/../junk", { force: true });
      }`);
    expect(output).toBe("[ '/data' ] undefined\n[] undefined\n");
  });

  test("no command starts when it is full", () => {
    const output =
      onSmallDisk(`await (await lib.startRecording(root)).finish(); fill(root + "/../junk");
      await lib.startRecording(root).catch(({ message }) => console.log(message));`);
    expect(output).toContain("no space left on device");
  });

  test("what has no copy is moved aside within the project if the state is on another disk", () => {
    const output =
      onSmallDisk(`const options = { stateDir: "${makeProject().root}", maxFileBytes: 10 };
      const recording = await lib.startRecording(root, options);
      fs.writeFileSync(root + "/big", "larger than ten"); await recording.finish();
      const { movedAside: [{ to }] } = await lib.undo(root, options);
      console.log(to.startsWith(root + "/.x-kit-saved/"), fs.readFileSync(to, "utf8"));
      console.log((await lib.startRecording(root, options)).readOnly.length);
      console.log((await lib.inspectHistory(root, options)).tooLarge, fs.readFileSync(root + "/.x-kit-saved/.gitignore", "utf8"));`);
    expect(output).toBe("true larger than ten\n1\n[] *\n\n");
  });
});
