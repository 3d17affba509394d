import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { fileURLToPath } from "node:url";
import { stateFolder } from "@x/paths";
import { makeProject } from "@x/test-kit";
import { createToolset } from "@x/toolset";
import { expect, test } from "vitest";

const BIN = fileURLToPath(new URL("../dist/bin.cjs", import.meta.url));

async function afterTask() {
  const project = makeProject({ a: "one\n", "node_modules/p": "" });
  const tools = await createToolset({ root: project.root, rung: "bypass", owner: "agent" });
  await tools.checkpoint("mend \x1b[2J it");
  await tools.call("bash", { command: "echo two > a" });
  fs.writeFileSync(project.at("mine"), "");
  const kit = (...args) => {
    const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], {
      cwd: project.root,
      encoding: "utf8",
    });
    return `${status} ${stdout}${stderr}`.replace(/\d{4}-\d\d-\d\d [\d:]{8}/g, "TIME");
  };
  return { project, kit };
}

test("a task is shown, rewound and redone", async () => {
  const { project, kit } = await afterTask();
  expect(kit("diff")).toMatch(/^0 # Since checkpoint 2: mend \\u\{1b\}\[2J it\n.*-one\n\+two\n$/s);
  expect(kit("history")).toBe(`0 Task 2  TIME  mend \\u{1b}[2J it  by agent
  4  TIME  between calls  by you or another program
      mine
  3  TIME  bash: echo two > a
      a
`);
  expect([kit("rewind"), project.text("a")]).toEqual([
    "0 Rewound to 2: mend \\u{1b}[2J it\n    a\n",
    "one\n",
  ]);
  expect([kit("redo"), project.text("a")]).toEqual([
    expect.stringMatching(/^0 Took back 5/),
    "two\n",
  ]);
});

test("what a linked secret leads to is neither shown nor readable unasked", async () => {
  const { project, kit } = await afterTask();
  fs.symlinkSync("a", project.at(".env"));
  expect(kit("diff")).toMatch(/^0 (?!.*two).*Secret files a\/a/s);
  expect(kit("check", "cat a")).toMatch(/^3 ask\n.*secret/);
});

test("a checkpoint of the user's takes back their own edits with --force", async () => {
  const { project, kit } = await afterTask();
  const id = /^0 Checkpoint (\d+)\n$/.exec(kit("checkpoint", "before", "lunch"))[1];
  fs.rmSync(project.at("a"));
  expect(kit("rewind")).toMatch(/^1 .*only with force/);
  expect([kit("rewind", id, "--force"), project.text("a")]).toEqual([
    `0 Rewound to ${id}: before lunch\n    a\n`,
    "two\n",
  ]);
  expect([kit("rewind", "1", "2"), kit("diff", "99")]).toEqual([
    expect.stringMatching(/^2 /),
    '1 x-kit: There is no checkpoint "99".\n',
  ]);
});

test("doctor shows the store and what it leaves out, and forget empties it", async () => {
  const { project, kit } = await afterTask();
  fs.writeFileSync(project.at("disk.img"), "");
  fs.truncateSync(project.at("disk.img"), 2 ** 30);
  expect(kit("doctor")).toMatch(
    /History +\d+ KiB of.*\n.*Caches.*: node_modules\/\n.*Too large.*: disk\.img\n/,
  );
  const conversations = path.join(stateFolder(project.root), "conversations");
  fs.mkdirSync(conversations);
  fs.writeFileSync(path.join(conversations, "a.json"), "{}");
  const saved = path.join(stateFolder(project.root), "saved");
  fs.mkdirSync(saved);
  expect(kit("forget")).toBe(
    `0 Forgot the history of ${project.root}.\nWhat was set or moved aside is still in ${saved}.\n`,
  );
  expect(fs.existsSync(conversations)).toBe(false);
  expect([kit("history"), kit("doctor")]).toEqual([
    "0 Nothing has been changed here.\n",
    expect.stringContaining("History  0 B"),
  ]);
});
