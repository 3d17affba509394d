import { quote } from "@x/paths";
import { listGrants, revokeGrant, type Rung, RUNGS } from "@x/shell-boundary";
import type { Toolset } from "@x/toolset";
import type { Agent } from "../agent.ts";
import type { Screen } from "./screen.ts";

export interface CommandContext {
  agent: Agent;
  toolset: Toolset;
  screen: Screen;
}

interface SlashCommand {
  /** Each form, with what it does. */
  help: Record<string, string>;
  /** What may follow the name. Default: nothing. `run` gets its groups. */
  takes?: RegExp;
  /** Gives what to print. */
  run: (context: CommandContext, ...groups: (string | undefined)[]) => string | Promise<string>;
}

const COMMANDS: Record<string, SlashCommand> = {
  diff: {
    help: { "/diff [all]": "show what the last prompt changed, or all of them" },
    takes: /^(all)?$/,
    async run({ agent, toolset, screen }, all) {
      const { ok, text } = await toolset.diff({ to: all && firstCheckpoint(agent) });
      return ok ? (screen.printDiff(text), "") : text;
    },
  },
  rewind: {
    help: {
      "/rewind [all]": "take that back, and keep the conversation",
      "/rewind [all] --force": "take back your own changes since then too",
    },
    takes: /^(all(?: +|$))?((?:--)?force)?$/,
    async run({ agent, toolset }, all, force) {
      const to = all && firstCheckpoint(agent);
      return tellModel(agent, "rewind", await toolset.rewind({ to, force: force !== undefined }));
    },
  },
  undo: {
    help: { "/undo": "take back this conversation's last change" },
    run: async ({ agent, toolset }) => tellModel(agent, "undo", await toolset.undo()),
  },
  redo: {
    help: { "/redo": "take back the last /undo or /rewind" },
    run: async ({ agent, toolset }) => tellModel(agent, "redo", await toolset.redo()),
  },
  clear: {
    help: { "/clear": "start a new conversation, and leave the files" },
    async run({ agent }) {
      await agent.clear();
      return "The conversation is empty.";
    },
  },
  rung: {
    help: { "/rung [RUNG]": `show or set: ${RUNGS.join(", ")}` },
    takes: /^(.+)?$/,
    run({ toolset: { shell } }, rung) {
      if (rung) shell.setRung(rung as Rung);
      return `The rung is ${shell.rung}, and the sandbox is ${shell.sandbox.kind}.`;
    },
  },
  grants: {
    help: {
      "/grants": "list what you always allow here",
      "/grants revoke RULE": "stop allowing one",
    },
    takes: /^(?:revoke +(.+))?$/,
    async run({ toolset: { shell } }, revoked) {
      if (revoked)
        return (await revokeGrant(shell.root, revoked)) ? "Revoked." : "There is no such grant.";
      const grants = await listGrants(shell.root);
      const lines = grants.map(({ rule, unsandboxed }) =>
        unsandboxed ? `${rule}  (unsandboxed)` : rule,
      );
      return lines.join("\n") || "Nothing is granted here.";
    },
  },
  help: {
    help: { "/help": "show this" },
    run: () => `${helpFor(Object.values(COMMANDS))}\nEsc or Ctrl-C stops what is running.`,
  },
  // The loop that reads the prompts does the leaving.
  exit: { help: { "/exit": "leave, as Ctrl-D does" }, run: () => "" },
};

export async function runCommand(
  context: CommandContext,
  name: string,
  argument: string,
): Promise<void> {
  const { screen } = context;
  const command = Object.hasOwn(COMMANDS, name) ? COMMANDS[name] : undefined;
  if (!command) return screen.print(`There is no /${name}. /help lists the commands.`, "red");
  const match = (command.takes ?? /^$/).exec(argument);
  if (!match) {
    screen.print(`/${name} does not take ${quote(argument)}, so nothing was done.`, "red");
    return screen.print(helpFor([command]));
  }
  try {
    const text = await command.run(context, ...match.slice(1));
    if (text) screen.print(text);
  } catch (error) {
    screen.print((error as Error).message, "red");
  }
}

function firstCheckpoint({ checkpoints: [first] }: Agent): string {
  if (first === undefined) throw new Error("This conversation has had no prompt yet.");
  return first;
}

function helpFor(commands: SlashCommand[]): string {
  const forms = commands.flatMap(({ help }) => Object.entries(help));
  return forms.map(([form, effect]) => form.padEnd(23) + effect).join("\n");
}

function tellModel(
  agent: Agent,
  command: string,
  { ok, text }: { ok: boolean; text: string },
): string {
  if (ok) agent.mention(`The user ran ${command}. ${text}`);
  return text;
}
