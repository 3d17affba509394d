import { execSync } from "node:child_process";
import fs from "node:fs";
import { listHistory } from "@x/patch";
import { hasSandbox, link, snapshot } from "@x/test-kit";
import { expect, test, vi } from "vitest";
import { edit, open, refused } from "./open.ts";

const TREE = {
  ".gitignore": "data/\n",
  "data/big": "mine",
  "src/a.ts": "a\r\n",
  "src/run": { text: "#!/bin/sh\n", mode: "755" },
  "src/empty/": "",
  "src/l": link("a.ts"),
};

test("a result has the output and the exit code, and is ok only for 0", async () => {
  const { tools } = await open({ "sub/f": "" }, { rung: "bypass" });
  expect(await tools.call("bash", { command: "ls", cwd: "sub" })).toEqual({
    ok: true,
    text: "f\n[Exit code 0]",
  });
  expect(await tools.call("bash", { command: "exit 3" })).toEqual({
    ok: false,
    text: "[Exit code 3]",
  });
});

const CHANGES = [
  "rm -r src",
  "sed -i s/a/b/ src/a.ts",
  "mv src lib",
  "chmod 600 src/run",
  "mkdir -p new/deep && ln -s deep new/l",
  "rm .gitignore",
];

test.each(CHANGES)("undo restores the exact tree after %s", async (command) => {
  const { tools, project } = await open(TREE, { rung: "bypass" });
  const before = snapshot(project.root);
  await tools.call("bash", { command });
  expect(snapshot(project.root)).not.toEqual(before);
  expect((await tools.undo()).ok).toBe(true);
  expect(snapshot(project.root)).toEqual(before);
});

/** Runs a command whose time is up as soon as it prints. */
function timingOutAtOutput(tools, command) {
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"], shouldAdvanceTime: true });
  const onOutput = () => vi.advanceTimersByTime(100_000);
  return tools
    .call("bash", { command, timeout_ms: 100_000 }, { onOutput })
    .finally(() => vi.useRealTimers());
}

test("a command that timed out keeps its output, and can be undone", async () => {
  const { tools, project } = await open(TREE, { rung: "bypass" });
  const before = snapshot(project.root);
  const result = await timingOutAtOutput(tools, "rm -r src; echo gone; sleep 600");
  expect(result).toEqual(refused("gone\n[Stopped after 100000 ms"));
  await tools.undo();
  expect(snapshot(project.root)).toEqual(before);
});

test("a command that changes nothing leaves no history", async () => {
  const { tools, project } = await open(TREE, { allow: ["node -v"] });
  const results = [
    await tools.call("bash", { command: "ls" }),
    await tools.call("bash", { command: "node -v" }),
  ];
  expect([results.every(({ ok }) => ok), await listHistory(project.root)]).toEqual([true, []]);
});

test("what the user changes during the question is not taken for the command's work", async () => {
  const { tools, project } = await open({ f: "old" });
  const approve = () => (fs.writeFileSync(project.at("f"), "mine"), "once");
  await tools.call("bash", { command: "touch made" }, { approve });
  expect((await tools.undo()).paths).toEqual(["made"]);
});

test("a write waits for a running command, and a read does not", async () => {
  const { tools, project } = await open({ f: "a", g: "g" }, { rung: "bypass" });
  const command = tools.call("bash", {
    command: "until [ -e ../go ]; do sleep 0.02; done; printf b > f",
  });
  const write = tools.call("edit", edit("f", "b", "c"));
  expect((await tools.call("read", { file_path: "g" })).ok).toBe(true);
  fs.writeFileSync(project.at("../go"), "");
  await Promise.all([command, write]);
  expect(project.text("f")).toBe("c");
});

test("a secret that a command destroyed comes back, and no result shows it", async () => {
  const { tools, project } = await open({ "app/.env": "KEY=1", "app/f": "" }, { rung: "bypass" });
  const results = [
    await tools.call("bash", { command: "rm -r app" }),
    await tools.diff(),
    await tools.undo(),
  ];
  expect(results[1].text).toContain("Secret files a/app/.env and /dev/null differ");
  expect([JSON.stringify(results).includes("KEY"), project.text("app/.env")]).toEqual([
    false,
    "KEY=1",
  ]);
});

test.runIf(hasSandbox()).each([...CHANGES, "rm -r src; echo gone; sleep 600"])(
  "on auto, in a repository, %s runs unasked and is undone",
  async (command) => {
    const approve = vi.fn(() => "deny");
    const { tools, project } = await open(TREE, { rung: "auto", sandbox: "required", approve });
    execSync("git init -q && git add -A", { cwd: project.root });
    const before = snapshot(project.root);
    await timingOutAtOutput(tools, command);
    expect(snapshot(project.root)).not.toEqual(before);
    await tools.undo();
    expect([snapshot(project.root), approve.mock.calls]).toEqual([before, []]);
  },
);

test("a command that is aborted, or whose listener throws, can still be undone", async () => {
  const { tools, project } = await open(TREE, { rung: "bypass" });
  const before = snapshot(project.root);
  const stop = new AbortController();
  const throws = () => {
    throw new Error("listener");
  };
  for (const options of [
    { signal: stop.signal, onOutput: () => stop.abort() },
    { onOutput: throws },
  ]) {
    const command = "rm -r src; echo gone; sleep 30";
    await tools.call("bash", { command }, options).catch(() => {});
    expect([(await tools.undo()).ok, snapshot(project.root)]).toEqual([true, before]);
  }
});
