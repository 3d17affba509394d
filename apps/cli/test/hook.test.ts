import fs from "node:fs";
import net from "node:net";
import { stateFolder } from "@x/paths";
import { expect, onTestFinished, test } from "vitest";
import { BIN, workplace } from "./agent.ts";

test.each(["claude", "codex", "gemini"])(
  "%s: a prompt is listed and rewound from a subfolder",
  async (name) => {
    const w = workplace({ ".gitignore": "*.db", "data.db": "rows", "docs/": "" });
    w.sh("git init -q && git add . && git commit -qm first");
    const agent = w.agent(name);
    await agent.prompt("tidy\nup");
    await agent.shell("rm -r src data.db && git commit -qam gone");
    await agent.shell("git status");
    await agent.send("stop");
    w.sh("touch mine");
    expect(w.kit("history")).toMatch(
      new RegExp(
        `^0 Task 1  TIME  tidy ↵ up  by ${name}-\\w+\n  2  TIME  bash: rm -r src .*\n +data.db\n +src/a\n +\\(git\\)\n$`,
      ),
    );
    expect(w.run(["rewind"], { cwd: w.at("docs") })).toMatchObject({
      status: 0,
      stderr: `x-kit: the project is ${w.root}\n`,
    });
    expect([w.text("data.db"), w.sh("git status -s; git log --format=%s")]).toEqual([
      "rows",
      "?? mine\nfirst\n",
    ]);
  },
);

test("diff and rewind name the cache that an install has changed", async () => {
  const w = workplace({ "node_modules/": "" });
  const agent = w.agent("claude");
  await agent.prompt();
  await agent.shell("mkdir node_modules/new; touch lock");
  expect(w.kit("diff")).toContain("# changed cache, which a rewind leaves: node_modules/\n");
  expect(w.kit("rewind")).toContain("not restored: node_modules/  (a cache: install");
});

test("the root stays where the conversation began, wherever a call runs", async () => {
  const w = workplace();
  const agent = w.agent("codex");
  await agent.prompt();
  await agent.shell("touch b", { cwd: w.at("src") });
  await agent.shell("touch c", { cwd: w.outside });
  expect(await w.changes()).toEqual(["codex: b", "codex: c"]);
});

test("the agent's own word on its root counts before a payload's folder", async () => {
  const w = workplace();
  w.env.CLAUDE_PROJECT_DIR = w.root;
  await w.agent("claude", { cwd: w.at("src") }).shell("touch b");
  expect(await w.changes()).toEqual(["claude: src/b"]);
});

test("calls that only read, and unknown events, leave nothing", async () => {
  const w = workplace();
  const agent = w.agent("claude");
  await (
    await agent.start("Read", { file_path: w.at("src/a") })
  )();
  await agent.shell("cat src/a | wc -l");
  await agent.send("Novelty");
  expect(fs.existsSync(stateFolder(w.root))).toBe(false);
  await agent.shell("cat src/a > b");
  expect(await w.changes()).toEqual(["claude: b"]);
});

test.each([
  ["a subfolder", "mkdir ../project/app", "project/app"],
  ["a linked worktree", "git worktree add -q ../linked", "linked"],
])("a commit made from %s is undone", async (_, prepare, folder) => {
  const w = workplace();
  w.sh(`git init -q && git add . && git commit -qm first && ${prepare}`);
  const cwd = `${w.parent}/${folder}`;
  await w.agent("claude", { cwd }).shell("touch b && git add b && git commit -qm second");
  expect(w.run(["undo"], { cwd }).status).toBe(0);
  expect(w.sh("git status -s; git log --format=%s", cwd)).toBe("first\n");
});

test.each([
  ["spans the home folder", "git init -q ../home; mkdir ../home/app", "home/app", "home"],
  [
    "a planted file points to",
    "git init -q ../outside; echo 'gitdir: ../outside/.git' > .git",
    "project",
    "outside",
  ],
])("a git folder that %s is not recorded", async (_, prepare, folder, repository) => {
  const w = workplace();
  w.sh(prepare);
  const cwd = `${w.parent}/${folder}`;
  await w.agent("claude", { cwd }).shell(`touch b ${w.parent}/${repository}/.git/theirs`);
  expect(w.run(["undo"], { cwd }).status).toBe(0);
  expect(fs.existsSync(`${w.parent}/${repository}/.git/theirs`)).toBe(true);
});

test("the home folder and what holds it are not recorded, and each prompt says so", async () => {
  const w = workplace();
  for (const cwd of [w.home, w.parent]) {
    const agent = w.agent("claude", { cwd, session: cwd });
    expect(await agent.tell("prompt", { prompt: "go" })).toMatch(
      /is not recorded, so there is no undo/,
    );
    await (
      await agent.startShell("make")
    )();
    expect(fs.existsSync(stateFolder(cwd))).toBe(false);
  }
});

test("the search for a project stops at one that was forgotten, and below the home folder", () => {
  const w = workplace({ "../home/app/": "" });
  const forgets = (cwd) => w.run(["forget"], { cwd }).stdout;
  for (const root of [w.home, w.root, w.at("src")]) w.kit("checkpoint", "--root", root);
  expect(forgets(`${w.home}/app`)).toContain(`${w.home}/app.`);
  expect([forgets(w.at("src")), forgets(w.at("src"))]).toEqual(
    Array(2).fill(`Forgot the history of ${w.at("src")}.\n`),
  );
});

test("the agent can undo and rewind inside a call of its own", async () => {
  const w = workplace();
  const agent = w.agent("claude");
  await agent.prompt();
  await agent.shell("touch b");
  await agent.shell("rm -r src");
  await agent.shell(`"${process.execPath}" "${BIN}" undo && touch c`);
  expect([w.has("src/a"), w.has("b")]).toEqual([true, true]);
  await agent.shell(`"${process.execPath}" "${BIN}" rewind`);
  expect(fs.readdirSync(w.root)).toEqual(["src"]);
});

test.each([
  ["", /not JSON/],
  ["{", /not JSON/],
  ["null", /has no fields/],
  ['{"hook_event_name":"PreToolUse","cwd":"/"}', /has no session_id/],
  ['{"hook_event_name":"Stop","session_id":"s","cwd":"gone"}', /"gone", is not there/],
])("the input %j is reported, and blocks nothing", (input, message) => {
  const { status, stdout } = workplace().run(["hook"], { input });
  expect([status, JSON.parse(stdout)]).toEqual([
    0,
    { systemMessage: expect.stringMatching(message) },
  ]);
});

test("a state folder that cannot be written is reported, and history shows the gap", async () => {
  const w = workplace();
  const agent = w.agent("claude");
  await agent.prompt();
  const end = await agent.startShell("rm src/a");
  w.sh("rm src/a");
  // Each entry is written under this name first.
  const incoming = `${stateFolder(w.root)}/incoming`;
  fs.mkdirSync(incoming);
  await expect(end()).rejects.toThrow(/could not record/);
  expect(w.kit("history")).toMatch(/^0 .*gap, not recorded.*may be missing/s);
  fs.rmdirSync(incoming);
  w.sh("touch mine");
  expect(await w.changes()).toEqual(["gap: ", "between: mine", "claude: src/a"]);
  expect(w.kit("history")).toMatch(
    / {2}! {2}TIME {2}gap, not recorded: "bash: rm src\/a" of claude-/,
  );
  expect(w.kit("rewind")).toMatch(/history has a gap/);
  expect(w.text("src/a")).toBe("one\n");
});

test("the hook gives up on a lock that is held", async () => {
  const w = workplace();
  const agent = w.agent("gemini");
  await agent.prompt();
  // Each look at the clock takes three seconds.
  w.env.NODE_OPTIONS =
    "--import=data:text/javascript,{let[now]=[Date.now()];Date.now=()=>now+=3000}";
  const folder = fs.openSync(stateFolder(w.root), "r");
  const holder = net.createServer().listen(`/proc/self/fd/${folder}/lock-held`);
  onTestFinished(() => void holder.close(() => fs.closeSync(folder)));
  expect(
    await agent.tell("before", { tool_name: "replace", tool_input: { file_path: "src/a" } }),
  ).toMatch(/could not record.*held this project's lock/);
  expect(w.kit("history")).toMatch(/gap, not recorded: "replace: src\/a"/);
});

test("version 1 of an open call, an entry that awaits it and a gap are read", async () => {
  const w = workplace();
  w.kit("checkpoint");
  w.sh("mkdir -m 755 made");
  const token = "0901542c-a174-475b-aef7-c8984620cb31";
  const files = {
    [`reported/${token}.json`]: `{"version":1,"label":"bash: make","owner":"claude-043a7187","isJob":false,"details":{"id":"c","tool":"Bash","thread":""},"token":"${token}","since":1,"startedAt":${Date.now()}}`,
    "log/2.entry": `{"version":2,"token":"${token}","time":"2026-01-01T00:00:00.000Z","label":"between calls","root":{"inode":1},"kind":"between","awaits":["${token}"],"bytes":0}\n{"notRestorable":[],"changes":[{"path":"made","before":null,"after":{"kind":"folder","mode":493}}]}\n`,
    "log/2.gap": "",
  };
  fs.mkdirSync(`${stateFolder(w.root)}/reported`);
  for (const [name, text] of Object.entries(files))
    fs.writeFileSync(`${stateFolder(w.root)}/${name}`, text);
  await w.agent("claude", { session: "s" }).send("after", { tool_name: "Bash", tool_use_id: "c" });
  expect(await w.changes()).toEqual(["claude: made/", "gap: "]);
});
