import { execFileSync, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import net from "node:net";
import path from "node:path";
import { Agent, type AgentEvent, Screen } from "@x/agent";
import { createToolset, type Toolset } from "@x/toolset";
import { scriptedModel, type ScriptLine } from "./scripted-model.ts";

export const ORDERS = "order 1: a teapot\norder 2: two cups\norder 3: a tin of tea\n";

/** Without a sandbox the auto rung would ask, so the script's own commands get rules. */
const RULES = ["node *", "git switch -c *", "curl -s *"];

/** A copy of the sample project, with the real agent and toolset on it. */
export interface DemoStage {
  root: string;
  stateDir: string;
  /** A free port. The sandbox has ports of its own, and without it this is one of the machine's. */
  port: number;
  toolset: Toolset;
  screen: Screen;
  /** Runs git in the project as its user, or gives undefined if git is not installed. */
  git: ((...args: string[]) => string) | undefined;
  /** Runs one turn of the agent with the user away, and gives its events. */
  play: (prompt: string, ...steps: ScriptLine[]) => Promise<AgentEvent[]>;
}

export function isInstalled(program: string): boolean {
  return spawnSync(program, ["--version"]).status === 0;
}

export async function setStage(scratch: string): Promise<DemoStage> {
  const root = path.join(scratch, "shop");
  const stateDir = path.join(scratch, "state");
  fs.cpSync(new URL("../sample", import.meta.url), root, { recursive: true });
  fs.writeFileSync(path.join(root, ".gitignore"), "*.db\n");
  fs.writeFileSync(path.join(root, "shop.db"), ORDERS);

  // The viewer's own settings, hooks and proxies play no part.
  const env = {
    PATH: process.env.PATH,
    HOME: path.join(scratch, "home"),
    GIT_CONFIG_NOSYSTEM: "1",
    // So that the commit has the same id on every run.
    GIT_AUTHOR_DATE: "2026-01-01T12:00Z",
    GIT_COMMITTER_DATE: "2026-01-01T12:00Z",
  };
  fs.mkdirSync(env.HOME);
  const git = isInstalled("git")
    ? (...args: string[]): string =>
        execFileSync("git", args, { cwd: root, env, encoding: "utf8" }).trim()
    : undefined;
  git?.("init", "-q", "-b", "main");
  git?.("add", ".");
  git?.(
    "-c",
    "user.name=demo",
    "-c",
    "user.email=demo@example.com",
    "commit",
    "-qm",
    "Open the shop",
  );

  const screen = new Screen(process.stdout, process.stdout);
  const options = { root, stateDir, env, rung: "auto" } as const;
  let toolset = await createToolset(options);
  if (toolset.shell.sandbox.kind === "off")
    toolset = await createToolset({ ...options, allow: RULES });

  const port = toolset.shell.sandbox.kind === "on" ? 3000 : await freePort();

  async function play(prompt: string, ...steps: ScriptLine[]): Promise<AgentEvent[]> {
    const events: AgentEvent[] = [];
    const emit = (event: AgentEvent): void => {
      events.push(event);
      screen.show(event);
    };
    const model = scriptedModel(steps);
    const agent = new Agent({ model, toolset, maxSteps: steps.length + 1, away: true, emit });
    screen.print(`> ${prompt}`, "magenta");
    await agent.send(prompt, new AbortController().signal);
    return events;
  }
  return { root, stateDir, port, toolset, screen, git, play };
}

async function freePort(): Promise<number> {
  const server = net.createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as net.AddressInfo;
  await once(server.close(), "close");
  return port;
}
