import fs from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { startRecording, undo } from "@x/history";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import * as played from "./agent.ts";

const workplace = (files = {}) => played.workplace(files, { isInProcess: true });

describe("calls at the same time", () => {
  test.each(["claude", "gemini"])(
    "%s: a file tool gets its own file, whichever call ends first",
    async (name) => {
      const w = workplace();
      const agent = w.agent(name);
      const write = name === "claude" ? "Write" : "write_file";
      const ends = [
        await agent.start(write, { file_path: w.at("new/first") }),
        await agent.startShell("make"),
        await agent.start(write, { file_path: w.at("last") }),
      ];
      w.sh("mkdir new; touch new/first built last");
      for (const end of ends) await end();
      const entries = JSON.parse(w.run(["history", "--json"]).stdout);
      expect(entries.map(({ label, paths }) => `${label} -> ${paths}`).sort()).toEqual(
        [
          `${write}: last -> last`,
          `${write}: new/first -> new/first`,
          "bash: make -> built",
        ].sort(),
      );
    },
  );

  test("two commands that overlap are both named", async () => {
    const w = workplace();
    const agent = w.agent("claude");
    const ends = [await agent.startShell("make a"), await agent.startShell("make b")];
    w.sh("touch a b");
    for (const end of ends) await end();
    expect(w.kit("history")).toContain("bash: make a  (or, at the same time, bash: make b)");
  });

  test("each of two agents has its own task, and a rewind leaves the other's", async () => {
    const w = workplace();
    const [claude, codex] = [w.agent("claude"), w.agent("codex")];
    await claude.prompt("first");
    const end = await claude.startShell("make");
    w.sh("touch early");
    await codex.prompt("second");
    const endPatch = await codex.start("apply_patch", {
      command: "*** Begin Patch\n*** Add File: patched\n+",
    });
    w.sh("touch patched late");
    await endPatch();
    await end();
    expect(w.kit("history").match(/second|first|early|late|patched$/gm)).toEqual([
      "second",
      "patched",
      "patched",
      "first",
      "late",
      "early",
    ]);
    w.kit("rewind", "1");
    expect(fs.readdirSync(w.root)).toEqual(["patched", "src"]);
  });

  test("neither of two agents rewinds what was made while both ran a command", async () => {
    const w = workplace();
    const [claude, codex] = [w.agent("claude"), w.agent("codex")];
    await claude.prompt();
    await claude.shell("touch first");
    const ends = [await claude.startShell("make a"), await codex.startShell("make b")];
    w.sh("touch a b");
    for (const end of ends) await end();
    expect(w.kit("rewind")).toMatch(/entry 3 is left out.* claude-.*make a.* codex-.*make b/);
    expect(fs.readdirSync(w.root)).toEqual(["a", "b", "src"]);
    w.kit("undo", "3");
    expect(fs.readdirSync(w.root)).toEqual(["src"]);
  });

  test("nor while the other's command still runs", async () => {
    const w = workplace();
    const claude = w.agent("claude");
    await claude.prompt();
    const end = await claude.startShell("make a");
    await w.agent("codex").startShell("make b");
    w.sh("touch a b");
    await end();
    for (const command of ["rewind", "undo"])
      expect(w.kit(command)).toMatch(/^1 .*Entry 2 may hold the work of "codex-.*make b/);
    expect(fs.readdirSync(w.root)).toEqual(["a", "b", "src"]);
    expect([w.kit("undo", "2"), w.kit("redo"), w.kit("rewind", "--force")]).toEqual(
      Array(3).fill(expect.stringMatching(/^0 /)),
    );
  });

  test("the open command of an agent that was killed long ago takes nothing from another", async () => {
    const w = workplace();
    await w.agent("codex").startShell("make");
    await w.agent("claude").shell("touch b");
    expect(await w.changes()).toEqual(["claude: b"]);
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 16 * 60_000 });
    onTestFinished(() => void vi.useRealTimers());
    expect((await undo(w.root)).paths).toEqual(["b"]);
  });

  test("what the user saves while a command waits for approval is not the command's", async () => {
    const w = workplace({ "old/x": "", "lib/y": "" });
    const agent = w.agent("claude");
    const end = await agent.startShell("mv old new");
    w.sh("touch seen");
    w.kit("history");
    w.sh("echo mine > src/a; rm lib/y");
    await sleep(2100);
    const approvedAt = Date.now();
    w.sh("mv old new");
    await end({ duration_ms: Date.now() - approvedAt });
    expect(await w.changes()).toEqual([
      "unsure: seen",
      "unsure: lib/y src/a",
      "claude: new/x old/x",
    ]);
  });

  test("what the user saves during a file tool's call is not the agent's", async () => {
    const w = workplace({ link: { link: "src/a" } });
    const end = await w.agent("claude").start("Edit", { file_path: w.at("link") });
    w.sh("echo two > link; touch mine");
    await end();
    expect(await w.changes()).toEqual(["between: mine", "claude: src/a"]);
  });

  test("a file tool whose agent reads the name in its own way still gets its file", async () => {
    const w = workplace();
    const end = await w.agent("claude").start("Write", { file_path: "~/../project/b" });
    w.sh("touch b");
    await end();
    expect(await w.changes()).toEqual(["claude: b"]);
  });

  test("a protected file stays with the sandboxed command that may have made it", async () => {
    const w = workplace();
    const end = await w.agent("claude").startShell("make");
    const recording = await startRecording(w.root, { sandbox: { writesGit: false } });
    w.sh("touch .mcp.json");
    await end();
    await recording.finish();
    expect(w.has(".mcp.json")).toBe(false);
  });
});

describe("a call with no end", () => {
  test.each(["claude", "codex", "gemini"])(
    "%s: it neither takes the user's edits nor blocks undo",
    async (name) => {
      const w = workplace();
      const agent = w.agent(name);
      await agent.prompt();
      await agent.shell("touch b");
      await agent.startShell("rm -r src");
      w.sh("touch mine");
      expect(w.kit("undo")).toMatch(
        /^0 Undid 2: bash: touch b.*entry 3 is left out.*x-kit undo 3/s,
      );
      w.sh("touch more");
      await agent.prompt();
      w.sh("touch most");
      await agent.shell("touch c");
      await agent.send("stop");
      w.kit("rewind", "1");
      expect(fs.readdirSync(w.root)).toEqual(["mine", "more", "most", "src"]);
    },
  );

  test("it does not block forget", async () => {
    const w = workplace();
    const end = await w.agent("gemini").startShell("make");
    expect(w.kit("forget")).toMatch(/^0 /);
    await end();
    expect(await w.changes()).toEqual([]);
  });

  test("after the turn's end, edits are plainly the user's", async () => {
    const w = workplace();
    const agent = w.agent("gemini");
    await agent.startShell("rm -r src");
    await agent.send("stop");
    w.sh("touch mine");
    await agent.prompt();
    expect(await w.changes()).toEqual(["between: mine"]);
  });

  test("the end of Gemini CLI's next command, which only reads, is not its end", async () => {
    const w = workplace();
    const agent = w.agent("gemini");
    await agent.startShell("rm -r src");
    w.sh("touch mine");
    await agent.shell("ls");
    expect(await w.changes()).toEqual(["unsure: mine"]);
  });

  test.each([
    ["exec_command failed: rejected by user", "between: b"],
    ["Wall time: 10 seconds\nProcess running with session ID 1\nOutput:\n2 rejected", "codex: b"],
    ["some new wording", "codex: b"],
  ])("Codex's transcript tells whether a command ran: %j", async (output, expected) => {
    const w = workplace({ "../talk.jsonl": "{}\n" });
    const transcript_path = w.at("../talk.jsonl");
    const agent = w.agent("codex", { transcript_path });
    await agent.startShell("make");
    const payload = { type: "function_call_output", call_id: "call-1", output };
    fs.appendFileSync(transcript_path, `${JSON.stringify({ payload })}\n`);
    w.sh("touch b");
    await agent.send("stop");
    await agent.prompt();
    expect(await w.changes()).toEqual([expected]);
  });

  test("Codex's command has run until its interruption", async () => {
    const w = workplace();
    const agent = w.agent("codex", { turn_id: "1" });
    await agent.startShell("rm -r src");
    w.sh("rm -r src");
    await agent.prompt("and be quick");
    await agent.send("Interrupt");
    w.sh("touch mine");
    await agent.prompt("next", { turn_id: "2" });
    expect(await w.changes()).toEqual(["codex: src/a", "between: mine"]);
  });

  test.each([
    ["stopped", "stopped_during_run", ["between: mine", "unsure: gone", "claude: src/a src/b"]],
    ["refused", undefined, ["between: gone mine src/a src/b"]],
  ])("Claude Code's transcript tells that a call was %s", async (_, toolCallEnded, expected) => {
    const w = workplace({ "../talk.jsonl": "{}\n", gone: "" });
    const transcript_path = w.at("../talk.jsonl");
    const agent = w.agent("claude", { transcript_path });
    await agent.startShell("wreck");
    w.sh("rm src/a; touch src/b");
    const message = { content: [{ type: "tool_result", tool_use_id: "call-1" }] };
    const result = {
      message,
      timestamp: new Date(),
      toolDenialKind: "user-rejected",
      toolCallEnded,
    };
    fs.appendFileSync(transcript_path, `torn call-1\n${JSON.stringify(result)}\n`);
    await sleep(300);
    w.sh("touch mine; rm gone");
    expect((await w.changes()).sort()).toEqual(expected.toSorted());
  });
});

describe("work in the background", () => {
  test("a job's changes are the agent's until its turn ends", async () => {
    const w = workplace();
    const agent = w.agent("claude");
    await agent.prompt();
    await (
      await agent.startShell("serve")
    )({ tool_response: { backgroundTaskId: "b1" } });
    w.sh("touch built");
    await agent.prompt("<task-notification>done</task-notification>");
    await agent.shell("touch b");
    await agent.send("stop");
    w.sh("touch mine");
    expect(w.kit("rewind")).toBe(
      "0 Rewound to 1: go\n    b\n    built  (changed while a job ran)\n",
    );
  });

  test("a subagent's call outlasts the turn that started it", async () => {
    const w = workplace();
    const agent = w.agent("claude");
    await agent.prompt();
    const end = await agent.startShell("make", { agent_id: "helper" });
    w.sh("touch early");
    await agent.send("stop");
    await agent.prompt();
    w.sh("touch late");
    await end();
    expect(await w.changes()).toEqual(["claude: early", "claude: late"]);
  });
});
