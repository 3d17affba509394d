import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { makeProject, snapshot } from "@x/test-kit";
import { callsTool, startModelServer } from "@x/test-kit/model-server";
import { expect, onTestFinished, test, vi } from "vitest";

const BIN = fileURLToPath(new URL("../dist/bin.js", import.meta.url));
const ENV = { PATH: process.env.PATH, XDG_STATE_HOME: process.env.XDG_STATE_HOME };
const KEYS = { ANTHROPIC_API_KEY: "test", OPENAI_API_KEY: "test" };
const PROVIDERS = ["anthropic", "openai", "openai-compatible"];

function start(args, { env = KEYS, input = "" } = {}) {
  const child = spawn(process.execPath, [BIN, ...args], { env: { ...ENV, ...env } });
  child.stdin.end(input);
  const ending = Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { child, done: ending.then(([stdout, stderr, [status]]) => ({ stdout, stderr, status })) };
}

async function setUp(replies, files = {}, provider = "anthropic") {
  const [server, project] = [await startModelServer(replies), makeProject(files)];
  const flags = [
    "--model",
    `${provider}/test`,
    "--base-url",
    `${server.url}/v1`,
    "--root",
    project.root,
  ];
  return { server, project, flags };
}

test.each(PROVIDERS)(
  "with %s it mends a failing test, and cannot leave the project",
  async (provider) => {
    const { server, project, flags } = await setUp(
      [
        callsTool("bash", { command: "node --test" }),
        callsTool("read", { file_path: "sum.mjs" }),
        callsTool("write", { file_path: "../outside/new", content: "x" }),
        callsTool("bash", { command: "node --test", cwd: "../outside" }),
        callsTool("edit", { file_path: "sum.mjs", old_string: "a - b", new_string: "a + b" }),
        callsTool("bash", { command: "node --test" }),
        { content: "Mended." },
      ],
      {
        "sum.mjs": "export const sum = (a, b) => a - b;\n",
        "sum.test.mjs":
          'import { sum } from "./sum.mjs";\nif (sum(1, 2) !== 3) throw new Error("wrong");\n',
      },
      provider,
    );
    const { stdout, stderr, status } = await start([
      "Mend the test.",
      ...flags,
      "--allow",
      "node --test",
    ]).done;

    expect([status, stdout]).toEqual([0, "Mended.\n"]);
    expect(stderr).toContain("+export const sum = (a, b) => a + b;");
    const expected = [
      "[Exit code 1]",
      "a - b",
      "outside",
      "outside",
      "Changed sum.mjs",
      "[Exit code 0]",
    ];
    expect(server.toolResults()).toEqual(expected.map((part) => expect.stringContaining(part)));
    expect(server.toolResults()[3]).not.toContain("Exit code");
    expect(snapshot(project.outside)).toEqual({ "secret.txt": "644 OUTSIDE" });
  },
);

test.each(PROVIDERS)("with %s it does not act on a reply that was cut off", async (provider) => {
  const reply = {
    ...callsTool("write", { file_path: "f", content: "half" }),
    finishReason: "length",
  };
  const { project, flags } = await setUp([reply], {}, provider);
  const { stderr, status } = await start(["Go.", ...flags]).done;
  expect([status, fs.readdirSync(project.root)]).toEqual([4, []]);
  expect(stderr).toContain("cut off");
});

test("a malformed or unknown call gets one answer, and the loop goes on", async () => {
  const broken = {
    toolCalls: [
      { name: "read", arguments: '{"file_path":' },
      { name: "fly", arguments: "{}" },
    ],
  };
  const { server, flags } = await setUp([broken, { content: "Sorry." }], {}, "openai-compatible");
  expect((await start(["Go.", ...flags]).done).status).toBe(0);
  expect(server.toolResults()).toEqual([
    expect.stringContaining("Invalid input"),
    expect.stringContaining("no tool"),
  ]);
});

test("--json prints only events, for a prompt on standard input, up to the step limit", async () => {
  const { flags } = await setUp([callsTool("write", { file_path: "f", content: "x" })]);
  const { stdout, status } = await start([...flags, "--json", "--max-steps", "1"], { input: "Go." })
    .done;
  const events = stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))
    .filter(({ type }) => type !== "warning");
  expect(events.map(({ type }) => type)).toEqual([
    "step",
    "tool-call",
    "diff",
    "tool-result",
    "end",
  ]);
  expect([status, events.at(-1).outcome]).toEqual([3, "step-limit"]);
});

test("no control character from the model reaches the terminal", async () => {
  const hostile = "\x1b]0;x\x07\u202e";
  const { flags } = await setUp([
    callsTool("write", { file_path: `f${hostile}`, content: hostile }),
    callsTool("bash", { command: `echo '${hostile}'` }),
    { content: hostile },
  ]);
  const { stdout, stderr } = await start(["Go.", ...flags]).done;
  expect(stdout).toBe("\\u{1b}]0;x\\u{7}\\u{202e}\n");
  expect(["\x1b", "\x07", "\u202e"].filter((character) => stderr.includes(character))).toEqual([]);
});

test("a provider's error is one line", async () => {
  const { flags } = await setUp([
    { error: { message: "invalid key", type: "authentication_error" }, status: 401 },
  ]);
  const { stderr, status } = await start(["Go.", ...flags, "--rung", "bypass"]).done;
  expect([status, stderr.trim().split("\n").at(-1)]).toEqual([
    1,
    "The model request failed (HTTP 401): invalid key",
  ]);
  expect(stderr).not.toContain("    at ");
});

test.each([
  [[], "Set --model"],
  [["--model", "gemini/x"], "Set --model"],
  [["--model", "anthropic/x"], "Set ANTHROPIC_API_KEY"],
  [["--model", "openai/x"], "Set OPENAI_API_KEY"],
  [["--model", "openai-compatible/x"], "Set --base-url"],
  [["--model", "openai-compatible/x", "--base-url", "localhost:1"], "http or https"],
  [["--max-steps", "0"], "Set --max-steps"],
  [["--fly"], "--fly"],
])("%j gets one line that says what to set", async (args, advice) => {
  const { stderr, status } = await start(["Go.", ...args], { env: {} }).done;
  expect([status, stderr.trim().split("\n")]).toEqual([2, [expect.stringContaining(advice)]]);
});

test("--allow-unsandboxed lets a command leave the sandbox with nobody to ask", async () => {
  const { project, flags } = await setUp([
    callsTool("bash", { command: "touch made", unsandboxed: true }),
    { content: "Done." },
  ]);
  await start(["Go.", ...flags, "--allow-unsandboxed", "touch made"]).done;
  expect(fs.existsSync(project.at("made"))).toBe(true);
});

test("SIGINT stops a running command", async () => {
  const { project, flags } = await setUp([
    callsTool("bash", { command: "touch started; sleep 100" }),
  ]);
  const { child, done } = start(["Go.", ...flags, "--rung", "bypass"]);
  await vi.waitUntil(() => fs.existsSync(project.at("started")), 30_000);
  child.kill("SIGINT");
  expect(await done).toMatchObject({
    status: 130,
    stderr: expect.stringContaining("Stopped by the user"),
  });
});

// util-linux's `script` gives the agent a real terminal.
test.runIf(process.platform === "linux")(
  "a conversation asks, grants, undoes and survives Ctrl-C",
  async () => {
    const touch = callsTool("bash", { command: "touch made" });
    const sleep = callsTool("bash", { command: "echo > started; sleep 100" });
    const { server, project, flags } = await setUp([
      callsTool("bash", { command: "sleep 1" }),
      touch,
      touch,
      { content: "Made it." },
      sleep,
      { content: "Still here." },
    ]);
    const command = `stty cols 80 rows 24; exec ${[process.execPath, BIN, ...flags].map((word) => `'${word}'`).join(" ")}`;
    const child = spawn("script", ["-qec", command, "/dev/null"], {
      env: { ...ENV, ...KEYS, NO_COLOR: "1" },
    });
    onTestFinished(() => void child.kill());
    let unread = "";
    child.stdout.setEncoding("utf8").on("data", (chunk) => (unread += chunk));
    async function see(...parts) {
      for (const part of parts) {
        await vi.waitFor(() => expect(unread).toContain(part), 30_000);
        unread = unread.slice(unread.indexOf(part) + part.length);
      }
    }
    const type = (keys) => child.stdin.write(keys);

    await see("> ");
    type("Make it.\r");
    await see("● bash sleep 1");
    type("\x1b[A\r"); // Typed ahead, this would choose "always".
    await see("Command  touch made", "stores the rule: touch", "Run this command?");
    type("ok\r");
    await see("Command  touch made", "Run this command?");
    expect(fs.existsSync(project.at("made"))).toBe(false);
    type("\x1b[B\x1b[B\r");
    await see("Made it.", "> ");
    type("/grants\r");
    await see("touch", "> ");
    type("/undo\r");
    await see("Undid bash: touch made", "> ");
    type("/rung bypass\r");
    await see("The rung is bypass", "> ");
    type("Wait.\r");
    await vi.waitUntil(() => fs.existsSync(project.at("started")), 30_000);
    type("\x03");
    await see("Interrupted.", "> ");
    type("And now?\r");
    await see("Still here.", "> ");
    type("\x04");

    expect(await once(child, "close")).toEqual([0, null]);
    expect(fs.readdirSync(project.root)).toEqual(["started"]);
    expect(server.toolResults().at(-1)).toContain("Stopped by the user");
  },
);
