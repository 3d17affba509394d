import { spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { makeProject } from "@x/test-kit";
import { startModelServer } from "@x/test-kit/model-server";
import { createToolset } from "@x/toolset";
import { expect, onTestFinished, vi } from "vitest";
import { Agent } from "../src/index.ts";
import { createModel } from "../src/model/create.ts";

const BIN = fileURLToPath(new URL("../dist/bin.js", import.meta.url));
const ENV = { PATH: process.env.PATH, XDG_STATE_HOME: process.env.XDG_STATE_HOME };
const KEYS = { ANTHROPIC_API_KEY: "test", OPENAI_API_KEY: "test" };
export const PROVIDERS = ["anthropic", "openai", "openai-compatible"];
export const EVENT_STREAM = { "content-type": "text/event-stream" };

Object.assign(globalThis, { AI_SDK_LOG_WARNINGS: false });

/** A model server, a project, and the flags that point x-agent at both. */
export async function setUp(replies, files = {}, provider = "anthropic") {
  const [server, project] = [await startModelServer(replies), makeProject(files)];
  const url = `${server.url}/v1`;
  const flags = ["--model", `${provider}/test`, "--base-url", url, "--root", project.root];
  return { server, project, flags };
}

export function start(args, { env = KEYS, input = "" } = {}) {
  const child = spawn(process.execPath, [BIN, ...args], { env: { ...ENV, ...env } });
  child.stdin.end(input);
  const ending = Promise.all([text(child.stdout), text(child.stderr), once(child, "close")]);
  return { child, done: ending.then(([stdout, stderr, [status]]) => ({ stdout, stderr, status })) };
}

export const run = (args, options) => start(args, options).done;

export const eventsIn = (stdout) =>
  stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

/** An Agent in this process, which is quicker than starting the program. */
export async function openAgent(
  replies,
  { files, provider = "anthropic", id = "test", ...options } = {},
) {
  const { server, project } = await setUp(replies, files);
  const model = await createModel(`${provider}/${id}`, `${server.url}/v1`, KEYS);
  const toolset = await createToolset({ root: project.root, sandbox: "off", allow: ["echo *"] });
  const events = [];
  const emit = (event) => events.push(event);
  const agent = new Agent({ model, toolset, maxSteps: 500, emit, ...options });
  const send = (prompt = "Go.", signal = new AbortController().signal) =>
    agent.send(prompt, signal);
  const eventsOf = (type) => events.filter((event) => event.type === type);
  return { server, project, agent, send, eventsOf };
}

/** Starts the program on a real terminal of 80 columns, which util-linux's `script` provides. */
export function startInTerminal(args, env = {}) {
  const words = [process.execPath, BIN, ...args].map((word) => `'${word}'`).join(" ");
  const child = spawn("script", ["-qec", `stty cols 80 rows 24; exec ${words}`, "/dev/null"], {
    env: { ...ENV, ...KEYS, NO_COLOR: "1", ...env },
  });
  onTestFinished(() => void child.kill());
  let unread = "";
  child.stdout.setEncoding("utf8").on("data", (chunk) => (unread += chunk));
  /** Waits for each part in turn. */
  async function see(...parts) {
    for (const part of parts) {
      await vi.waitFor(() => expect(unread).toContain(part), 30_000);
      unread = unread.slice(unread.indexOf(part) + part.length);
    }
  }
  /** Types keys that have no echo. Frames that were drawn after them show that they have arrived. */
  async function typeAhead(keys) {
    await new Promise((sent) => child.stdin.write(keys, sent));
    await new Promise(setImmediate);
    unread = "";
    await see("Running", "Running");
  }
  const status = once(child, "close").then(([code]) => code);
  return { see, type: (keys) => child.stdin.write(keys), typeAhead, status };
}

/** The ids of the calls and of the results in a request, in any wire format. */
export function idsIn({ messages, input }) {
  const items = (messages ?? input).flatMap((item) => [
    item,
    ...(Array.isArray(item.content) ? item.content : []),
    ...(item.tool_calls ?? []),
  ]);
  const calls = items.filter(({ type }) =>
    ["tool_use", "function", "function_call"].includes(type),
  );
  return {
    calls: calls.map((call) => call.call_id ?? call.id),
    results: items.flatMap(({ type, call_id, tool_use_id, tool_call_id }) =>
      type === "function_call_output" ? call_id : (tool_use_id ?? tool_call_id ?? []),
    ),
  };
}
