import fs from "node:fs";
import { applyPatchText } from "@x/patch";
import { describe, expect, test, vi } from "vitest";
import { createToolset } from "../src/index.ts";
import { open } from "./open.ts";

const write = (tools, file_path) => tools.call("write", { file_path, content: "x" });

describe("with several toolsets on one project", () => {
  test("each undoes and redoes only its own", async () => {
    const { tools: one, project } = await open();
    const two = await createToolset({ root: project.root });
    await write(one, "a");
    await write(two, "b");
    expect([(await one.undo()).paths, (await one.undo()).ok]).toEqual([["a"], false]);
    expect((await two.undo()).paths).toEqual(["b"]);
    expect([(await one.redo()).paths, (await one.redo()).ok]).toEqual([["a"], false]);
    expect(fs.readdirSync(project.root)).toEqual(["a"]);
  });

  test("one without an owner goes on from what was there before it", async () => {
    const { tools: earlier, project } = await open();
    await write(earlier, "a");
    const tools = await createToolset({ root: project.root });
    await write(tools, "b");
    await applyPatchText(project.root, "*** Begin Patch\n*** Add File: c\n+x\n*** End Patch\n");
    const steps = [await tools.undo(), await tools.undo(), await tools.undo(), await tools.redo()];
    expect(steps.map(({ paths }) => paths.join())).toEqual(["c", "b", "a", "a"]);
  });

  test("one with an owner goes on from that owner's work alone", async () => {
    const { tools: earlier, project } = await open({}, { owner: "mine" });
    await write(earlier, "a");
    await write(await createToolset({ root: project.root }), "b");
    const tools = await createToolset({ root: project.root, owner: "mine" });
    expect([(await tools.undo()).paths, (await tools.undo()).ok]).toEqual([["a"], false]);
  });
});

describe("what cannot go back is named", () => {
  async function start(files, options = {}) {
    const { tools, text } = await open(files, { rung: "bypass", ...options });
    return { tools, bash: (command) => text("bash", { command }) };
  }
  const PACKAGES = {
    "node_modules/@scope/old/": "",
    ".venv/pyvenv.cfg": "",
    ".venv/lib/python3/site-packages/": "",
    "app/": "",
  };

  test.each([
    ["mkdir node_modules/new", "node_modules/"],
    ["rmdir node_modules/@scope/old", "node_modules/"],
    ["rm -r node_modules", "node_modules/"],
    ["mkdir -p app/node_modules/new", "app/node_modules/"],
    ["touch .venv/lib/python3/site-packages/new.py", ".venv/"],
  ])("the cache that this changed: %s", async (install, cache) => {
    const { tools, bash } = await start(PACKAGES);
    await bash(`${install}; touch lock`);
    for (const step of ["diff", "undo", "redo", "rewind"])
      expect((await tools[step]()).text).toContain(`out of step: ${cache}.`);
  });

  test("a command that changed only a cache is no step of undo, but part of its task", async () => {
    const { tools, bash } = await start(PACKAGES);
    await bash("mkdir node_modules/new");
    for (const step of ["diff", "rewind"])
      expect((await tools[step]()).text).toContain("node_modules/");
    expect((await tools.rewind()).ok).toBe(false);
    await bash("touch a");
    await bash("mkdir node_modules/newer");
    expect((await tools.undo()).text).toBe("Undid bash: touch a. Changed a.");
    await bash("touch b");
    expect((await tools.rewind()).text).toMatch(/Changed b\..*node_modules\//);
  });

  test("a task that changed only a cache does not keep a rewind from the one before", async () => {
    const { tools, bash } = await start(PACKAGES);
    await bash("touch a");
    const { id } = await tools.checkpoint();
    await bash("mkdir node_modules/new");
    expect((await tools.rewind({ to: id })).ok).toBe(false);
    expect([(await tools.diff()).paths, (await tools.rewind()).paths]).toEqual([["a"], ["a"]]);
  });

  test.each([
    ["a command", false],
    ["a job", true],
  ])("a large file of the task's own that %s overwrote", async (_, background) => {
    const { tools, bash } = await start({}, { maxFileBytes: 5 });
    expect(await bash("echo first version > big")).toContain(
      'no later change to them can be undone: "big"',
    );
    await tools.checkpoint("second");
    await tools.call("bash", { command: "echo the second version > big", background });
    await vi.waitUntil(() => tools.shell.jobs.list()[0]?.state !== "running", 30_000);
    expect((await tools.diff()).text).toBe("[Changed, with no copy to compare: big.]\n");
    expect((await tools.rewind()).text).toMatch(/"second".*Could not restore big/);
    expect((await tools.diff()).text).toContain("Uncopied files /dev/null and b/big differ");
    expect((await tools.rewind()).text).toMatch(/"start".*big had no copy, and was moved/);
  });
});
