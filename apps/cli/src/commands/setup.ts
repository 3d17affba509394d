import { parseArgs } from "node:util";
import { escapeLine } from "@x/paths";
import { type OtherAgent, AGENTS } from "../agents.ts";
import { EXIT, UsageError } from "../command.ts";
import { hookCommand } from "../setup/hook-command.ts";
import { ownHooks, whyHooksAreOff, withHooks, withoutHooks } from "../setup/hook-settings.ts";
import { readSettings, settingsFile, writeSettings } from "../setup/settings.ts";

const NAMES = AGENTS.map(({ name }) => name).join("|");

export const help = `Usage: x-kit setup ${NAMES} [--remove]

Adds x-kit's hooks to that agent's settings, for all of your projects. From then
on, history, diff, undo, rewind and redo cover what it does, shell commands
included. The hooks record, and do not confine.

  --remove          take x-kit's hooks out again, and nothing else`;

export async function run(args: string[]): Promise<number> {
  const options = { remove: { type: "boolean" } } as const;
  const { values, positionals } = parseArgs({ args, options, allowPositionals: true });
  const agent = AGENTS.find(({ name }) => name === positionals.join(" "));
  if (agent === undefined) throw new UsageError(`Name one agent: x-kit setup ${NAMES}`);
  if (process.platform === "win32") throw new Error("The hook needs a POSIX shell. Use WSL2.");
  const file = settingsFile(agent);
  const lines = await (values.remove ? takeOut(file) : putIn(agent, file)).catch((error: Error) => {
    throw new Error(`${file} was left as it is. ${error.message}`, { cause: error });
  });
  console.log(lines.map(escapeLine).join("\n"));
  return EXIT.ok;
}

async function putIn(agent: OtherAgent, file: string): Promise<string[]> {
  const before = readSettings(file);
  const after = withHooks(before, agent, hookCommand(agent));
  const off = whyHooksAreOff(after, agent);
  if (after !== before) await writeSettings(file, after);
  return [
    ...(after === before
      ? [`${agent.title} is set up already, in ${file}.`]
      : [`Changed ${file}:`, ...describe("-", before), ...describe("+", after)]),
    "",
    ...(off ? [off] : []),
    agent.nextSteps,
    'Then "x-kit history" lists what it does, and "x-kit rewind" takes back a prompt.',
    "This records, and does not confine. Copies of each project, secrets included, are kept",
    'in x-kit\'s state folder until "x-kit forget".',
  ];
}

async function takeOut(file: string): Promise<string[]> {
  const before = readSettings(file);
  const after = withoutHooks(before);
  if (after === before) return [`${file} has no hook of x-kit's.`];
  await writeSettings(file, after);
  return [
    `Changed ${file}:`,
    ...describe("-", before),
    "",
    'Each project keeps its history until you run "x-kit forget" in it.',
  ];
}

/** A diff would show the lines around the hooks, where settings often have a key. */
function describe(sign: string, settings: string): string[] {
  const hooks = ownHooks(settings);
  return [...new Set(hooks.map(({ command }) => command))].flatMap((command) => {
    const events = hooks.filter((hook) => hook.command === command).map(({ event }) => event);
    return [`${sign} on ${events.join(", ")}`, `${sign}   run ${command}`];
  });
}
