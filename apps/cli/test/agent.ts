// Plays another program's agent: it sends the hook that program's payloads.
import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import { fileURLToPath } from "node:url";
import { listHistory } from "@x/history";
import { openProject } from "@x/history/internal";
import { makeProject } from "@x/test-kit";
import { expect, vi } from "vitest";
import { parseEvent } from "../src/hook/event.ts";
import { recordEvent } from "../src/hook/record-event.ts";
import { openHistory } from "../src/project.ts";

export const BIN = fileURLToPath(new URL("../dist/bin.cjs", import.meta.url));

const USUAL = {
  prompt: "UserPromptSubmit",
  before: "PreToolUse",
  after: "PostToolUse",
  stop: "Stop",
};
const GEMINI = {
  prompt: "BeforeAgent",
  before: "BeforeTool",
  after: "AfterTool",
  stop: "AfterAgent",
};

/** With `isInProcess`, events go to the hook's code in this process, which is many times quicker. */
export function workplace(files = {}, { isInProcess = false } = {}) {
  const project = makeProject({ "src/a": "one\n", "../home/": "", ...files });
  const home = `${project.parent}/home`;
  const env = { PATH: process.env.PATH, HOME: home, XDG_STATE_HOME: process.env.XDG_STATE_HOME };
  const run = (args, options = {}) =>
    spawnSync(process.execPath, [BIN, ...args], {
      cwd: project.root,
      encoding: "utf8",
      ...options,
      env: { ...env, ...options.env },
    });
  const kit = (...args) => {
    const { status, stdout, stderr } = run(args);
    return `${status} ${stdout}${stderr}`.replace(/\d{4}-\d\d-\d\d [\d:]{8}/g, "TIME");
  };
  const sh = (script, cwd = project.root) =>
    execFileSync(
      "bash",
      ["-c", `git() { command git -c user.name=n -c user.email=n@example.com "$@"; }; ${script}`],
      {
        cwd,
        env,
        encoding: "utf8",
        stdio: "pipe",
      },
    );
  /** Oldest first, as "maker: paths". */
  const changes = async () =>
    (await listHistory(await openHistory(project.root)))
      .toReversed()
      .map(({ kind, owner, unconfirmed, paths }) => {
        const maker = unconfirmed ? "unsure" : (owner?.split("-")[0] ?? kind);
        return `${maker}: ${paths.join(" ")}`;
      });
  const has = (name) => fs.existsSync(project.at(name));

  async function hook(name, input) {
    if (isInProcess) {
      // The hook counts from the start of its process.
      vi.spyOn(process, "uptime").mockReturnValue(0);
      const event = parseEvent(input, name);
      return event ? (await recordEvent(openProject(project.root, {}), event)).join(" ") : "";
    }
    const { status, stdout, stderr } = run(["hook", name], { input, cwd: project.outside });
    expect([status, stderr]).toEqual([0, ""]);
    return stdout && JSON.parse(stdout).systemMessage;
  }

  function agent(name, { cwd = project.root, session = project.root, ...common } = {}) {
    const events = name === "gemini" ? GEMINI : USUAL;
    let count = 0;
    const tell = (event, fields = {}) => {
      const hook_event_name = events[event] ?? event;
      const input = JSON.stringify({
        session_id: session,
        cwd,
        hook_event_name,
        ...common,
        ...fields,
      });
      return hook(name, input);
    };
    const send = async (event, fields) => expect(await tell(event, fields)).toBe("");
    /** Gives the function that sends the call's "after". */
    const start = async (tool_name, tool_input, more = {}) => {
      const id = name === "gemini" ? {} : { tool_use_id: `call-${++count}` };
      const call = { tool_name, tool_input, ...id, ...more };
      await send("before", call);
      return (fields = {}) => send("after", { ...call, ...fields });
    };
    const startShell = (command, more) =>
      start(name === "gemini" ? "run_shell_command" : "Bash", { command }, more);
    const shell = async (command, more) => {
      const end = await startShell(command, more);
      const output = sh(command, cwd);
      await end();
      return output;
    };
    const prompt = (text = "go", more = {}) => send("prompt", { prompt: text, ...more });
    return { tell, send, start, startShell, shell, prompt };
  }
  return { ...project, home, env, run, kit, sh, changes, has, agent };
}
