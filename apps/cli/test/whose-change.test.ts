import fs from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import { startRecording, undo } from "@x/history";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { workplace } from "./agent.ts";

describe("calls at the same time", () => {
  test.each(["claude", "gemini"])(
    "%s: a file tool gets its own file, whichever call ends first",
    (name) => {
      const w = workplace();
      const agent = w.agent(name);
      const write = name === "claude" ? "Write" : "write_file";
      const ends = [
        agent.start(write, { file_path: w.at("new/first") }),
        agent.startShell("make"),
        agent.start(write, { file_path: w.at("last") }),
      ];
      w.sh("mkdir new; touch new/first built last");
      for (const end of ends) end();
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

  test("two commands that overlap are both named", () => {
    const w = workplace();
    const agent = w.agent("claude");
    const ends = [agent.startShell("make a"), agent.startShell("make b")];
    w.sh("touch a b");
    for (const end of ends) end();
    expect(w.kit("history")).toContain("bash: make a  (or, at the same time, bash: make b)");
  });

  test("each of two agents has its own task, and a rewind leaves the other's", () => {
    const w = workplace();
    const [claude, codex] = [w.agent("claude"), w.agent("codex")];
    claude.prompt("first");
    const end = claude.startShell("make");
    w.sh("touch early");
    codex.prompt("second");
    const endPatch = codex.start("apply_patch", {
      command: "*** Begin Patch\n*** Add File: patched\n+",
    });
    w.sh("touch patched late");
    endPatch();
    end();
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

  test("neither of two agents rewinds what was made while both ran a command", () => {
    const w = workplace();
    const [claude, codex] = [w.agent("claude"), w.agent("codex")];
    claude.prompt();
    claude.shell("touch first");
    const ends = [claude.startShell("make a"), codex.startShell("make b")];
    w.sh("touch a b");
    for (const end of ends) end();
    expect(w.kit("rewind")).toMatch(/entry 3 is left out.* claude-.*make a.* codex-.*make b/);
    expect(fs.readdirSync(w.root)).toEqual(["a", "b", "src"]);
    w.kit("undo", "3");
    expect(fs.readdirSync(w.root)).toEqual(["src"]);
  });

  test("nor while the other's command still runs", () => {
    const w = workplace();
    const claude = w.agent("claude");
    claude.prompt();
    const end = claude.startShell("make a");
    w.agent("codex").startShell("make b");
    w.sh("touch a b");
    end();
    for (const command of ["rewind", "undo"])
      expect(w.kit(command)).toMatch(/^1 .*Entry 2 may hold the work of "codex-.*make b/);
    expect(fs.readdirSync(w.root)).toEqual(["a", "b", "src"]);
    expect([w.kit("undo", "2"), w.kit("redo"), w.kit("rewind", "--force")]).toEqual(
      Array(3).fill(expect.stringMatching(/^0 /)),
    );
  });

  test("the open command of an agent that was killed long ago takes nothing from another", async () => {
    const w = workplace();
    w.agent("codex").startShell("make");
    w.agent("claude").shell("touch b");
    expect(w.changes()).toEqual(["claude: b"]);
    vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 16 * 60_000 });
    onTestFinished(() => void vi.useRealTimers());
    expect((await undo(w.root)).paths).toEqual(["b"]);
  });

  test("what the user saves while a command waits for approval is not the command's", async () => {
    const w = workplace({ "old/x": "", "lib/y": "" });
    const agent = w.agent("claude");
    const end = agent.startShell("mv old new");
    w.sh("touch seen");
    w.kit("history");
    w.sh("echo mine > src/a; rm lib/y");
    await sleep(2100);
    const approvedAt = Date.now();
    w.sh("mv old new");
    end({ duration_ms: Date.now() - approvedAt });
    expect(w.changes()).toEqual(["unsure: seen", "unsure: lib/y src/a", "claude: new/x old/x"]);
  });

  test("what the user saves during a file tool's call is not the agent's", () => {
    const w = workplace({ link: { link: "src/a" } });
    const end = w.agent("claude").start("Edit", { file_path: w.at("link") });
    w.sh("echo two > link; touch mine");
    end();
    expect(w.changes()).toEqual(["between: mine", "claude: src/a"]);
  });

  test("a file tool whose agent reads the name in its own way still gets its file", () => {
    const w = workplace();
    const end = w.agent("claude").start("Write", { file_path: "~/../project/b" });
    w.sh("touch b");
    end();
    expect(w.changes()).toEqual(["claude: b"]);
  });

  test("a protected file stays with the sandboxed command that may have made it", async () => {
    const w = workplace();
    const end = w.agent("claude").startShell("make");
    const recording = await startRecording(w.root, { sandbox: { writesGit: false } });
    w.sh("touch .mcp.json");
    end();
    await recording.finish();
    expect(w.has(".mcp.json")).toBe(false);
  });
});

describe("a call with no end", () => {
  test.each(["claude", "codex", "gemini"])(
    "%s: it neither takes the user's edits nor blocks undo",
    (name) => {
      const w = workplace();
      const agent = w.agent(name);
      agent.prompt();
      agent.shell("touch b");
      agent.startShell("rm -r src");
      w.sh("touch mine");
      expect(w.kit("undo")).toMatch(
        /^0 Undid 2: bash: touch b.*entry 3 is left out.*x-kit undo 3/s,
      );
      w.sh("touch more");
      agent.prompt();
      w.sh("touch most");
      agent.shell("touch c");
      agent.send("stop");
      w.kit("rewind", "1");
      expect(fs.readdirSync(w.root)).toEqual(["mine", "more", "most", "src"]);
    },
  );

  test("it does not block forget", () => {
    const w = workplace();
    const end = w.agent("gemini").startShell("make");
    expect(w.kit("forget")).toMatch(/^0 /);
    end();
    expect(w.changes()).toEqual([]);
  });

  test("after the turn's end, edits are plainly the user's", () => {
    const w = workplace();
    const agent = w.agent("gemini");
    agent.startShell("rm -r src");
    agent.send("stop");
    w.sh("touch mine");
    agent.prompt();
    expect(w.changes()).toEqual(["between: mine"]);
  });

  test("the end of Gemini CLI's next command, which only reads, is not its end", () => {
    const w = workplace();
    const agent = w.agent("gemini");
    agent.startShell("rm -r src");
    w.sh("touch mine");
    agent.shell("ls");
    expect(w.changes()).toEqual(["unsure: mine"]);
  });

  test.each([
    ["exec_command failed: rejected by user", "between: b"],
    ["Wall time: 10 seconds\nProcess running with session ID 1\nOutput:\n2 rejected", "codex: b"],
    ["some new wording", "codex: b"],
  ])("Codex's transcript tells whether a command ran: %j", (output, expected) => {
    const w = workplace({ "../talk.jsonl": "{}\n" });
    const transcript_path = w.at("../talk.jsonl");
    const agent = w.agent("codex", { transcript_path });
    agent.startShell("make");
    const payload = { type: "function_call_output", call_id: "call-1", output };
    fs.appendFileSync(transcript_path, `${JSON.stringify({ payload })}\n`);
    w.sh("touch b");
    agent.send("stop");
    agent.prompt();
    expect(w.changes()).toEqual([expected]);
  });

  test("Codex's command has run until its interruption", () => {
    const w = workplace();
    const agent = w.agent("codex", { turn_id: "1" });
    agent.startShell("rm -r src");
    w.sh("rm -r src");
    agent.prompt("and be quick");
    agent.send("Interrupt");
    w.sh("touch mine");
    agent.prompt("next", { turn_id: "2" });
    expect(w.changes()).toEqual(["codex: src/a", "between: mine"]);
  });

  test.each([
    ["stopped", "stopped_during_run", ["between: mine", "unsure: gone", "claude: src/a src/b"]],
    ["refused", undefined, ["between: gone mine src/a src/b"]],
  ])("Claude Code's transcript tells that a call was %s", async (_, toolCallEnded, expected) => {
    const w = workplace({ "../talk.jsonl": "{}\n", gone: "" });
    const transcript_path = w.at("../talk.jsonl");
    const agent = w.agent("claude", { transcript_path });
    agent.startShell("wreck");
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
    expect(w.changes().sort()).toEqual(expected.toSorted());
  });
});

describe("work in the background", () => {
  test("a job's changes are the agent's until its turn ends", () => {
    const w = workplace();
    const agent = w.agent("claude");
    agent.prompt();
    agent.startShell("serve")({ tool_response: { backgroundTaskId: "b1" } });
    w.sh("touch built");
    agent.prompt("<task-notification>done</task-notification>");
    agent.shell("touch b");
    agent.send("stop");
    w.sh("touch mine");
    expect(w.kit("rewind")).toBe(
      "0 Rewound to 1: go\n    b\n    built  (changed while a job ran)\n",
    );
  });

  test("a subagent's call outlasts the turn that started it", () => {
    const w = workplace();
    const agent = w.agent("claude");
    agent.prompt();
    const end = agent.startShell("make", { agent_id: "helper" });
    w.sh("touch early");
    agent.send("stop");
    agent.prompt();
    w.sh("touch late");
    end();
    expect(w.changes()).toEqual(["claude: early", "claude: late"]);
  });
});
