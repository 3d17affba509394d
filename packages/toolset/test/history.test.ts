import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { stateFolder } from "@x/paths";
import { listGrants } from "@x/shell-boundary";
import { hasSandbox, makeProject, snapshot } from "@x/test-kit";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { createToolset } from "../src/index.ts";
import { edit, open } from "./open.ts";

const write = (tools, file_path, content = "x") => tools.call("write", { file_path, content });

test("diff, rewind and redo cover tools and commands since the toolset began", async () => {
  const { tools, project } = await open({ a: "one\n", "data.db": "rows" }, { rung: "bypass" });
  const before = snapshot(project.root);
  expect(await tools.diff()).toEqual({ ok: true, text: "Nothing has changed.", paths: [] });
  await tools.call("edit", edit("a", "one", "two"));
  await tools.call("bash", { command: "rm data.db" });
  const [after, diff] = [snapshot(project.root), await tools.diff()];
  expect([diff.paths, diff.text]).toEqual([
    ["a", "data.db"],
    expect.stringContaining("-one\n+two\n"),
  ]);
  expect((await tools.rewind()).text).toBe('Rewound to checkpoint 1, "start". Changed a, data.db.');
  expect([snapshot(project.root), (await tools.rewind()).ok]).toEqual([before, false]);
  await tools.redo();
  expect(snapshot(project.root)).toEqual(after);
});

test("the user's edit just before a tool's is noticed, and force goes behind both", async () => {
  const { tools, project } = await open({ a: "one\n" });
  fs.appendFileSync(project.at("a"), "user\n");
  await tools.call("edit", edit("a", "one", "two"));
  expect(await tools.rewind()).toEqual({
    ok: false,
    text: expect.stringMatching(/^"a" was also/),
    paths: [],
  });
  await tools.rewind({ force: true });
  expect(project.text("a")).toBe("one\n");
});

test("a resumed owner rewinds its earlier work, and not another toolset's", async () => {
  const { tools, project } = await open({});
  await write(tools, "mine");
  await write(await createToolset({ root: project.root }), "theirs");
  const resumed = await createToolset({ root: project.root, owner: tools.owner });
  expect([(await resumed.rewind()).paths, fs.readdirSync(project.root)]).toEqual([
    ["mine"],
    ["theirs"],
  ]);
});

test("what another toolset writes during a command comes back if the command destroys it", async () => {
  const { tools, project } = await open({}, { rung: "bypass" });
  const other = await createToolset({ root: project.root });
  const onOutput = vi.fn();
  const command = "echo go; until [ -e ../go ]; do sleep 0.02; done; rm theirs";
  const running = tools.call("bash", { command }, { onOutput });
  await vi.waitUntil(() => onOutput.mock.calls.length > 0, 30_000);
  await write(other, "theirs", "their work");
  fs.writeFileSync(project.at("../go"), "");
  await running;
  await tools.undo();
  expect(project.text("theirs")).toBe("their work");
});

test("with record off, nothing is copied and patches are still rewound", async () => {
  const { tools, project } = await open({ a: "one\n", ".env": "KEY=1" }, { record: false });
  await tools.call("edit", edit("a", "one", "two"));
  expect((await tools.diff()).text).toContain("-one\n+two\n");
  await tools.rewind();
  expect([project.text("a"), fs.existsSync(`${stateFolder(project.root)}/copies`)]).toEqual([
    "one\n",
    false,
  ]);
});

test("an audit log in the project is neither recorded nor rolled back", async () => {
  const project = makeProject();
  const tools = await createToolset({
    root: project.root,
    rung: "bypass",
    auditLog: project.at("audit"),
  });
  await tools.call("bash", { command: "touch f" });
  expect((await tools.rewind({ force: true })).paths).toEqual(["f"]);
  expect(project.text("audit")).toContain("touch f");
});

test("a command tells of another host's crash that it came upon", async () => {
  const { tools, project } = await open({ "src/a": "a" }, { rung: "bypass" });
  const source = `const { createToolset } = await import("${new URL("../dist/index.js", import.meta.url).href}");
    const tools = await createToolset({ root: process.argv[1], rung: "bypass" });
    await tools.call("bash", { command: "rm -r src; echo gone; sleep 30" }, { onOutput: () => process.kill(process.pid, "SIGKILL") });`;
  await once(spawn(process.execPath, ["--input-type=module", "-e", source, project.root]), "exit");
  expect((await tools.call("bash", { command: "touch f" })).text).toMatch(
    /"bash: rm -r src.*was cut short/,
  );
  await tools.undo();
  await (await createToolset({ root: project.root })).undo();
  expect(project.text("src/a")).toBe("a");
});

// The first release wrote these files, and was killed in a commit. Never regenerate them.
test("the state of the first release opens whole", async () => {
  const sample = new URL("fixtures/state-v1", import.meta.url);
  const { token } = JSON.parse(
    fs.readFileSync(`${sample.pathname}/journal`, "latin1").split("\n")[0],
  );
  const { root } = makeProject({
    "src/a.txt": "three\r\n",
    z: "z\n",
    [`.x-kit-${token}-1.tmp`]: "Z\n",
  });
  const state = stateFolder(root);
  fs.cpSync(sample, state, { recursive: true });
  fs.chmodSync(state, 0o700);
  // A grant is bound to the folder that it was given for.
  const [grant] = fs.readdirSync(`${state}/grants`).map((name) => `${state}/grants/${name}`);
  const { ino, birthtimeNs } = fs.statSync(root, { bigint: true });
  fs.writeFileSync(
    grant,
    fs.readFileSync(grant, "utf8").replace(/\d+:\d+/, `${ino}:${birthtimeNs}`),
  );
  const log = fs.readFileSync(`${state}/audit.jsonl`, "utf8");

  const tools = await createToolset({ root });
  expect(tools.warnings.at(-1)).toContain("rolled back");
  expect(await listGrants(root)).toEqual([{ rule: "rm src/run", unsandboxed: false }]);
  const undone = [await tools.undo(), await tools.undo(), await tools.undo()];
  expect(undone.map(({ paths }) => paths)).toEqual([["src/run"], ["src/a.txt"], []]);
  expect(snapshot(root)).toEqual({
    src: "folder",
    "src/a.txt": "644 one\r\n",
    "src/run": "755 caf\xe9\n",
    z: "644 z\n",
  });
  expect(fs.readFileSync(`${state}/audit.jsonl`, "utf8").startsWith(log)).toBe(true);
});

describe.runIf(hasSandbox())("on auto", () => {
  async function alone(files, options = {}) {
    const opened = await open(files, { rung: "auto", sandbox: "required", ...options });
    onTestFinished(() => opened.tools.close());
    return {
      ...opened,
      bash: (command, more = {}) => opened.tools.call("bash", { command, ...more }),
    };
  }

  test("what is too large cannot be changed unless the human approves the command", async () => {
    const approve = vi.fn(({ command }) => (command === "rm var/big" ? "once" : "deny"));
    const { bash, project } = await alone({ "var/big": "too large" }, { maxFileBytes: 5, approve });
    for (const command of [": > var/big", "rm -rf var", "mv var gone"]) {
      const { text } = await bash(command);
      expect(text).toMatch(/too large to copy.*"var\/big".*unsandboxed/);
      expect(text).not.toMatch(/toolchains|secrets/);
    }
    expect([project.text("var/big"), (await bash("touch var/f")).ok, approve.mock.calls]).toEqual([
      "too large",
      true,
      [],
    ]);
    expect((await bash("rm var/big", { unsandboxed: true })).text).toContain(
      'Undo cannot restore "var/big"',
    );
  });

  test("the result says that a cache is gone, and that a planted file is set aside", async () => {
    const { bash, project } = await alone({
      "node_modules/p": "",
      "plant.sh": "echo {} > .mcp.json",
    });
    const { text } = await bash("rm -rf node_modules; sh plant.sh");
    expect(text).toMatch(/set aside: "\.mcp\.json".*\n.*caches are gone.*"node_modules\/"/);
    expect(fs.readdirSync(project.root)).toEqual(["plant.sh"]);
  });

  test("a file that is not in the sandbox's /tmp is missing, and no refusal", async () => {
    const { tools } = await alone({});
    const onRefusal = vi.fn();
    const { text } = await tools.call("read", { file_path: "/tmp/never-made.log" }, { onRefusal });
    expect([text, onRefusal.mock.calls]).toEqual([
      expect.stringContaining("no such file in the sandbox's /tmp"),
      [],
    ]);
  });

  test("a secret in an allowed root is refused as one, wherever that root is", async () => {
    const other = makeProject({ ".env": "HUSH" });
    const { tools } = await alone({}, { allowedRoots: [other.root] });
    expect((await tools.call("read", { file_path: other.at(".env") })).text).toContain("secrets");
  });

  test("a write through a hard link stays in the project", async () => {
    const { bash, project } = await alone({
      "node_modules/p/": "",
      "add.sh": "echo x >> node_modules/p/f",
    });
    fs.linkSync(`${project.outside}/secret.txt`, project.at("node_modules/p/f"));
    await bash("sh add.sh");
    expect([project.text("node_modules/p/f"), project.text("../outside/secret.txt")]).toEqual([
      "OUTSIDEx\n",
      "OUTSIDE",
    ]);
  });

  test("a rewind stops the jobs, and names what they changed", async () => {
    const { tools, bash, project } = await alone({ page: "x" });
    await bash("rm page; sleep 60", { background: true });
    await vi.waitUntil(() => !fs.existsSync(project.at("page")), 30_000);
    expect((await tools.undo()).ok).toBe(false);
    expect((await tools.rewind()).text).toContain("by a job or by the user: page. Stopped job 1.");
    expect([project.text("page"), tools.shell.jobs.list()[0].state]).toEqual(["x", "stopped"]);
  });

  test("a rewind that fails says which jobs it has stopped", async () => {
    const { tools, bash } = await alone({});
    await bash("sleep 60", { background: true });
    const { ok, text } = await tools.rewind({ to: "999" });
    expect([ok, text]).toEqual([false, expect.stringContaining("Stopped job 1.")]);
  });
});

test("an undo says why it left a path, and whose work it took back", async () => {
  const files = { ".gitignore": "*.db", "data.db": "rows" };
  const { tools, project } = await open(files, { rung: "bypass", owner: "first" });
  await tools.call("bash", { command: "rm data.db; mkdir -p pkg/__pycache__" });
  fs.writeFileSync(project.at("data.db"), "");
  const { text } = await (await createToolset({ root: project.root })).undo();
  expect(text).toMatch(
    /another task, first\. .*data\.db: git ignores it.*force.* pkg\/: it holds a cache/,
  );
});
