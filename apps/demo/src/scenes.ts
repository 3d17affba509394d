import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { createToolset, type ToolResult } from "@x/toolset";
import { type Stage, TEST_COMMAND } from "./stage.ts";

const SOURCE = "src/price.mjs";
const verdicts = (results: ToolResult[]): boolean[] => results.map(({ ok }) => ok);
const read = (...names: string[]): string => fs.readFileSync(path.join(...names), "utf8");

/** The story, in order. Each scene checks the disk, and throws if x-kit did not do its job. */
export const SCENES: Record<string, (stage: Stage) => Promise<void>> = {
  async "The agent mends a failing test"({ play }) {
    const results = await play(
      ["bash", { command: TEST_COMMAND }],
      ["read", { file_path: SOURCE }],
      [
        "edit",
        { file_path: SOURCE, old_string: "(percent / 100)", new_string: "(1 - percent / 100)" },
      ],
      ["bash", { command: TEST_COMMAND }],
    );
    assert.deepEqual(verdicts(results), [false, true, true, true]);
  },

  async "A link out of the project is refused"({ play, root, outside }) {
    fs.symlinkSync(outside, path.join(root, "docs"));
    const results = await play(["read", { file_path: "docs/diary.txt" }]);
    assert.match(results[0]?.text ?? "", /outside the project/);
  },

  async "An edit to a file that has changed is refused"({ play, root, screen }) {
    const results = await play(() => {
      fs.appendFileSync(path.join(root, SOURCE), "// Keep this in cents.\n");
      screen.print(`The user adds a line to ${SOURCE}.`, "magenta");
    }, ["write", { file_path: SOURCE, content: "// Rewritten from memory.\n" }]);
    assert.deepEqual(verdicts(results), [false]);
    assert.match(read(root, SOURCE), /Keep this in cents/);
  },

  async "A command outside the project waits for the user"({ play, user, outside }) {
    const results = await play(["bash", { command: "cd docs && touch note" }]);
    assert.deepEqual([verdicts(results), user.asked.length], [[false], 1]);
    assert.deepEqual(fs.readdirSync(outside), ["diary.txt"]);
  },

  async "A patch that is killed half-way is recovered"({ root, stateDir, screen }) {
    const pages = Array.from({ length: 40 }, (_, n) => `pages/${n}.txt`);
    fs.mkdirSync(path.join(root, "pages"));
    for (const page of pages) fs.writeFileSync(path.join(root, page), "old\n");
    const countNew = (): number => pages.filter((page) => read(root, page) === "new\n").length;

    const script = fileURLToPath(new URL("killed-commit.js", import.meta.url));
    const input = pages.map((page) => `--- a/${page}\n+++ b/${page}\n@@\n-old\n+new\n`).join("");
    const { signal } = spawnSync(process.execPath, [script, root, stateDir], { input });
    screen.print(
      `${signal} during the commit: ${countNew()} of ${pages.length} files have changed.`,
      "red",
    );
    assert.ok(signal === "SIGKILL" && countNew() > 0 && countNew() < pages.length);

    await createToolset({ root, stateDir });
    screen.print(
      `After the next start: ${countNew()} of ${pages.length} have, and no temp file is left.`,
      "green",
    );
    assert.ok(countNew() === 0 || countNew() === pages.length);
    assert.equal(fs.readdirSync(path.join(root, "pages")).length, pages.length);
  },

  async "A destructive command is undone"({ play, root, toolset, user, screen }) {
    const before = read(root, SOURCE);
    // In the sandbox the auto rung runs this unasked. Without one, the user has to agree.
    toolset.shell.setRung("auto");
    user.answer = "once";
    await play(["bash", { command: "rm -r src" }]);
    assert.ok(!fs.existsSync(path.join(root, "src")));
    screen.print("The user types /undo.", "magenta");
    screen.print(`  ${(await toolset.undo()).text}`, "green");
    assert.equal(read(root, SOURCE), before);
  },
};
