import fs from "node:fs";
import { stateFolder } from "@x/paths";
import { callsTool } from "@x/test-kit/model-server";
import { describe, expect, test, vi } from "vitest";
import { setUp, startInTerminal } from "./harness.ts";

const [UP, DOWN, ESC, CTRL_C, CTRL_D] = ["\x1b[A", "\x1b[B", "\x1b", "\x03", "\x04"];
const TOUCH = callsTool("bash", { command: "touch made" });

async function converse(replies, args = [], files = {}) {
  const { server, project, flags } = await setUp(replies, files);
  const terminal = startInTerminal([...flags, ...args]);
  await terminal.see("> ");
  /** Types a line, and waits for these parts and the next prompt. */
  const say = (line, ...parts) => (terminal.type(`${line}\r`), terminal.see(...parts, "> "));
  const prompts = () =>
    server.requests
      .at(-1)
      .messages.flatMap(({ role, content }) =>
        role === "user" ? content.flatMap(({ text }) => text ?? []) : [],
      );
  return { server, project, flags, ...terminal, say, prompts };
}

describe.runIf(process.platform === "linux")("in a terminal", () => {
  test("a conversation asks, grants and undoes", async () => {
    const { project, see, type, typeAhead, say, status } = await converse([
      callsTool("bash", { command: "until test -e go; do sleep 0.1; done" }),
      TOUCH,
      TOUCH,
      { content: "Made it." },
    ]);
    type("Make it.\r");
    await see("● bash until");
    await typeAhead(`${DOWN}\r`); // In the dialog, this would agree.
    fs.writeFileSync(project.at("go"), "");
    await see("Command  touch made", "stores the rule: touch", "Run this command?");
    type("ok\r");
    await see("Command  touch made", "Run this command?");
    expect(fs.existsSync(project.at("made"))).toBe(false);
    await say(DOWN + DOWN, "Made it.");
    await say("/grants", "touch");
    await say("/undo all", 'does not take "all"');
    await say("/undo-all", "There is no /undo-all");
    expect(fs.existsSync(project.at("made"))).toBe(true);
    await say("/undo", "Undid bash: touch made");
    await say("/rung bypass", "The rung is bypass");
    type(CTRL_D);
    expect([await status, fs.readdirSync(project.root)]).toEqual([0, ["go"]]);
  });

  test("each prompt is a checkpoint, also after --continue", async () => {
    const write = (name) => [
      callsTool("write", { file_path: name, content: `${name}!` }),
      { content: "Written." },
    ];
    const { project, flags, say, type, status, prompts } = await converse([
      ...write("one"),
      ...write("two"),
      { content: "Noted." },
    ]);
    const files = () => fs.readdirSync(project.root).sort();
    await say("First.", "Changed one.");
    await say("Second.", "Changed two.");
    await say("/diff all", "+one!", "+two!");
    await say("/rewind everything", "does not take");
    await say("/rewind", '"Second."');
    expect(files()).toEqual(["one"]);
    await say("/redo", "Took back");
    await say("Third.", "Noted.");
    expect([files(), prompts().at(-3)]).toEqual([
      ["one", "two"],
      expect.stringContaining("ran rewind"),
    ]);
    type(CTRL_D);
    await status;

    fs.writeFileSync(project.at("one"), "mine");
    const resumed = startInTerminal([...flags, "--continue"]);
    await resumed.see("Third.", "> ");
    resumed.type("/rewind all\r");
    await resumed.see("someone else", "> ");
    expect(files()).toEqual(["one", "two"]);
    resumed.type("/rewind all --force\r");
    await resumed.see('"First."', "> ");
    expect(files()).toEqual([]);
  });

  test.each([
    [[], "> "],
    [["Go."], "Interrupted."],
  ])("Esc stops the first copy, with the prompt %j", async (prompt, next) => {
    const files = Object.fromEntries(Array.from({ length: 600 }, (_, n) => [`${n}.slow`, "x"]));
    const slowDisk = `const fs = require("fs"), { openSync } = fs;
      fs.openSync = (file, ...rest) => {
        if (/slow$/.test(file)) Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 100);
        return openSync(file, ...rest);
      };`;
    const { server, project, flags } = await setUp([], { ...files, "../slow-disk.cjs": slowDisk });
    const { see, type } = startInTerminal([...prompt, ...flags], {
      NODE_OPTIONS: `-r ${project.at("../slow-disk.cjs")}`,
    });
    await see("Copying the project");
    type(ESC);
    await see(next);
    expect([server.requests, fs.readdirSync(`${stateFolder(project.root)}/copies`)]).toEqual([
      [],
      [],
    ]);
  });

  test("a refusal carries a note to the model", async () => {
    const { server, see, type, say } = await converse([TOUCH, { content: "I see." }]);
    type("Make it.\r");
    await see("Run this command?");
    type(`${UP}\r`);
    await see("Note: ");
    await say("Use the write tool.", "I see.");
    expect(server.toolResults()).toEqual([expect.stringContaining("Use the write tool.")]);
  });

  test.each([
    ["Esc", ESC],
    ["Ctrl-C", CTRL_C],
  ])("a running command shows its last lines, and %s stops it", async (_, key) => {
    const { server, see, type, say } = await converse(
      [callsTool("bash", { command: "seq 1001 1020; sleep 100" }), { content: "Still here." }],
      ["--rung", "bypass"],
    );
    type("Wait.\r");
    await see("  1019\r\n  1020\r\n", "Running");
    type(key);
    await see("Interrupted.", "> ");
    await say("And now?", "Still here.");
    expect(server.toolResults().at(-1)).toContain("Stopped by the user");
  });

  test.each([
    ["marked", "\x1b[200~one\r\ttwo\r\rthree\r\x1b[201~"],
    ["unmarked", "one\r\ttwo\r\rthree\r"],
  ])("a %s paste waits for Enter", async (_, paste) => {
    const { server, see, type, say, prompts } = await converse([{ content: "Got it." }]);
    type(paste);
    await see("three");
    await say("four", "Got it.");
    expect([server.requests.length, prompts()]).toEqual([1, ["one\n\ttwo\n\nthree\nfour"]]);
  });

  test("what is typed during a turn waits for the next prompt", async () => {
    const { server, project, see, type, typeAhead, prompts } = await converse(
      [
        callsTool("bash", { command: "until test -e go; do sleep 0.1; done" }),
        { content: "One." },
        { content: "Two." },
      ],
      ["--rung", "bypass"],
    );
    type("First.\r");
    await see("Running");
    await typeAhead("Second.\r");
    fs.writeFileSync(project.at("go"), "");
    await vi.waitUntil(() => server.requests.length === 3, 30_000);
    expect(prompts()).toEqual(["First.", "Second."]);
  });

  test("/clear forgets the conversation, and what was read", async () => {
    const { server, say, prompts } = await converse(
      [
        callsTool("read", { file_path: "a" }),
        { content: "Read." },
        callsTool("write", { file_path: "a", content: "" }),
        { content: "Tried." },
      ],
      [],
      { a: "mine" },
    );
    await say("First.", "Read.");
    await say("/clear", "empty");
    await say("Second.", "Tried.");
    expect([prompts(), server.toolResults()]).toEqual([
      ["Second."],
      [expect.stringContaining("not read it")],
    ]);
  });
});
