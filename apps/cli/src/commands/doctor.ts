import fs from "node:fs";
import { parseArgs } from "node:util";
import { DIR_CREATE_MODE, fsErrorMessage, openRoot } from "@x/fs-confine";
import { describeRecovery, inspectHistory } from "@x/history";
import { escapeLine, stateFolder } from "@x/paths";
import { createShellBoundary } from "@x/shell-boundary";
import { EXIT, ROOT_FLAG, ROOT_HELP } from "../command.ts";
import { formatBytes } from "../progress.ts";
import { type TrialResult, trySandboxParts } from "../sandbox-trials.ts";
import { checkAgents } from "../setup/check-agents.ts";

const MAX_NAMED = 10;

export const help = `Usage: x-kit doctor [options]

Tries each protection on this machine, and says how to get one that is missing.
Exits with 1 if any is.

${ROOT_HELP}`;

export async function run(args: string[]): Promise<number> {
  const { values } = parseArgs({ args, options: ROOT_FLAG });
  const root = await openRoot(values.root);
  const sandbox = await trySandbox(root.path);
  const findings: Record<string, TrialResult> = {
    Project: [true, root.path],
    Files:
      root.guarantee === "race-free"
        ? [true, "race-free: a link swapped in mid-call cannot lead out"]
        : [
            false,
            "best-effort: a link swapped in mid-call can lead out",
            "The race is closed only on Linux, with /proc mounted.",
          ],
    Sandbox: sandbox,
    ...(sandbox[0] && (await trySandboxParts(root.path))),
    State: tryState(stateFolder(root.path)),
    History: await tryHistory(root.path),
    ...checkAgents(),
  };
  for (const [name, [isFine, ...lines]] of Object.entries(findings)) {
    console.log(
      `${isFine ? "ok" : "NO"}  ${name.padEnd(9)}${lines.map(escapeLine).join(`\n${" ".repeat(13)}`)}`,
    );
  }
  return Object.values(findings).every(([isFine]) => isFine) ? EXIT.ok : EXIT.failed;
}

async function trySandbox(root: string): Promise<TrialResult> {
  try {
    const shell = await createShellBoundary({ root, allow: ["true"], record: false });
    const { sandbox } = shell;
    if (sandbox.kind === "off")
      return [false, sandbox.reason, ...(sandbox.cure ? [sandbox.cure] : [])];
    const result = await shell.run({ command: "true" }).finally(() => shell.close());
    if (result.kind === "refused") return [false, result.message];
    if (result.kind !== "exited" || result.exitCode !== 0) return [false, result.output.trim()];
    return [true, "bubblewrap: no files but the project, toolchains and caches"];
  } catch (error) {
    return [false, (error as Error).message];
  }
}

function tryState(folder: string): TrialResult {
  try {
    fs.mkdirSync(folder, { recursive: true, mode: DIR_CREATE_MODE });
    fs.accessSync(folder, fs.constants.W_OK);
    return [true, folder];
  } catch (error) {
    return [
      false,
      fsErrorMessage(error, folder),
      "Set XDG_STATE_HOME to a folder that you can write.",
    ];
  }
}

async function tryHistory(root: string): Promise<TrialResult> {
  const some = (paths: string[]): string =>
    paths.slice(0, MAX_NAMED).join(", ") +
    (paths.length > MAX_NAMED ? ` and ${paths.length - MAX_NAMED} more` : "");
  try {
    const { storedBytes, caches, tooLarge, recovery } = await inspectHistory(root);
    const lines = [`${formatBytes(storedBytes)} of entries and copies`];
    if (recovery) lines.push(describeRecovery(recovery));
    if (caches.length > 0) lines.push(`Caches, which undo leaves out: ${some(caches)}`);
    if (tooLarge.length > 0) {
      lines.push(
        `Too large to copy or unreadable, and so read-only in the sandbox: ${some(tooLarge)}`,
        "x-kit mcp and x-agent take --cache for what can be made again, and --max-file-bytes, --max-bytes and --max-files.",
      );
    }
    return [true, ...lines];
  } catch (error) {
    return [false, (error as Error).message];
  }
}
