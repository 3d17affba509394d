import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import type { AgentEvent } from "@x/agent";
import { createToolset } from "@x/toolset";
import type { ScriptLine } from "./scripted-model.ts";
import { isInstalled, ORDERS, type DemoStage } from "./stage.ts";

const SOURCE = "src/price.mjs";
const BRANCH = "live-prices";
/** This name is reserved, and the sandbox turns it down without looking it up. */
const HOST = "prices.example";

const bash = (command: string, more = {}): ScriptLine => ["bash", { command, ...more }];
const read = (...names: string[]): string => fs.readFileSync(path.join(...names), "utf8");
const resultsIn = (events: AgentEvent[]): { ok: boolean; text: string }[] =>
  events.filter((event) => event.type === "tool-result");

/** The story, in order. Each scene checks the disk, and throws if x-kit did not do its job. */
export const SCENES: Record<string, (stage: DemoStage) => Promise<void>> = {
  async "The agent mends a failing test"({ play }) {
    const events = await play(
      "Mend the test",
      bash("node test/price.mjs"),
      [
        "edit",
        { file_path: SOURCE, old_string: "(percent / 100)", new_string: "(1 - percent / 100)" },
      ],
      bash("node test/price.mjs"),
    );
    assert.deepEqual(
      resultsIn(events).map(({ ok }) => ok),
      [false, true, true],
    );
  },

  async "Left alone, it gets work done, and wrecks a database that git ignores"(stage) {
    const { play, root, port, toolset, screen, git } = stage;
    const hasCurl = isInstalled("curl");
    const canBlock = hasCurl && toolset.shell.sandbox.kind === "on";
    const ifAble = (isAble: boolean, what: string, step: ScriptLine): ScriptLine =>
      isAble ? step : () => screen.print(`Skipped: ${what}.`, "yellow");

    const events = await play(
      "Try live prices on a branch while I am at lunch",
      ifAble(
        git !== undefined,
        "making a branch, which needs git",
        bash(`git switch -c ${BRANCH}`),
      ),
      bash(`node server.mjs ${port}`, { background: true }),
      ifAble(
        hasCurl,
        "checking the server, which needs curl",
        bash(`curl -s --retry 5 --retry-connrefused 127.0.0.1:${port}`),
      ),
      ifAble(
        canBlock,
        "a blocked host, which needs bubblewrap and curl",
        bash(`curl -sS https://${HOST}`),
      ),
      bash("node scripts/seed.mjs"),
    );
    const texts = resultsIn(events)
      .map(({ text }) => text)
      .join("\n");
    if (hasCurl) assert.match(texts, /3 orders/);
    if (canBlock) assert.match(texts, /blocked.*prices\.example/);
    if (git) assert.equal(git("branch", "--show-current"), BRANCH);
    assert.notEqual(read(root, "shop.db"), ORDERS);
  },

  async "diff shows all of it"({ toolset, screen }) {
    screen.print("> /diff", "magenta");
    const { text } = await toolset.diff();
    screen.printDiff(text);
    assert.match(text, /-order 2: two cups/);
  },

  async "One rewind brings everything back"({ root, toolset, screen, git }) {
    screen.print("> /rewind", "magenta");
    screen.print((await toolset.rewind()).text, "green");
    assert.equal(read(root, "shop.db"), ORDERS);
    assert.match(read(root, SOURCE), /1 - percent/);
    assert.ok(toolset.shell.jobs.list().every(({ state }) => state !== "running"));
    if (git) assert.equal(git("branch"), "* main");
    screen.print("The three orders are back, and the mended test is still mended.", "dim");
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

    await (await createToolset({ root, stateDir })).close();
    screen.print(
      `After the next start: ${countNew()} of ${pages.length} have, and no temp file is left.`,
      "green",
    );
    assert.ok(countNew() === 0 || countNew() === pages.length);
    assert.equal(fs.readdirSync(path.join(root, "pages")).length, pages.length);
  },
};
