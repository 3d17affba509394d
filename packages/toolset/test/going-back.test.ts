import fs from "node:fs";
import { applyPatchText } from "@x/patch";
import { describe, expect, test } from "vitest";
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
