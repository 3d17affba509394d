import { parseArgs } from "node:util";
import { type HistoryEntry, listHistory } from "@x/history";
import { escapeLine, escapeText } from "@x/paths";
import { EXIT, JSON_FLAG } from "../command.ts";
import { enterLeftovers, findRoot, PROJECT_FLAG, PROJECT_HELP } from "../project.ts";

const MAX_ENTRIES_SHOWN = 100;
const MAX_PATHS_SHOWN = 5;
const MAX_LABEL_LENGTH = 200;

export const help = `Usage: x-kit history [options]

Lists the tasks, newest first. Each starts at a checkpoint, and has the patches
and commands that changed the project, with who made them.

${PROJECT_HELP}
  --all             list more than the newest ${MAX_ENTRIES_SHOWN} entries
  --json            print every change in full, as JSON
  --checkpoints     with --json, print the checkpoints too`;

export async function run(args: string[]): Promise<number> {
  const options = {
    ...PROJECT_FLAG,
    ...JSON_FLAG,
    all: { type: "boolean" },
    checkpoints: { type: "boolean" },
  } as const;
  const { values } = parseArgs({ args, options });
  const { json, all, checkpoints } = values;
  const root = findRoot(values.root);
  // A full disk is no reason not to list what there is.
  await enterLeftovers(root).catch((error: Error) =>
    console.error(escapeText(`x-kit: the latest changes may be missing. ${error.message}`)),
  );
  if (json) return (console.log(JSON.stringify(await listHistory(root, { checkpoints }))), EXIT.ok);

  const limit = all ? Infinity : MAX_ENTRIES_SHOWN;
  const entries = await listHistory(root, { checkpoints: true, limit: limit + 1 });
  const lines = byTask(entries.slice(0, limit)).flatMap(({ checkpoint, changes }) => [
    ...(checkpoint ? [`Task ${heading(checkpoint, undefined)}`] : []),
    ...changes.flatMap((entry) => rowsOf(entry, checkpoint)),
  ]);
  if (entries.length > limit) lines.push("Older entries are left out. See them with --all.");
  console.log(lines.join("\n") || "Nothing has been changed here.");
  return EXIT.ok;
}

interface ListedTask {
  checkpoint: HistoryEntry | undefined;
  changes: HistoryEntry[];
}

/**
 * A change goes under the last checkpoint that covers its owner, or else the last of all. An agent's
 * checkpoint is left out if it has none.
 */
function byTask(entries: HistoryEntry[]): ListedTask[] {
  const tasks: ListedTask[] = [{ checkpoint: undefined, changes: [] }];
  for (const entry of entries.toReversed()) {
    const covers = ({ checkpoint }: ListedTask): boolean =>
      checkpoint !== undefined && (checkpoint.owner ?? entry.owner) === entry.owner;
    if (entry.kind === "checkpoint") tasks.push({ checkpoint: entry, changes: [] });
    else ((entry.owner && tasks.findLast(covers)) || tasks.at(-1))?.changes.push(entry);
  }
  return tasks
    .filter(({ checkpoint, changes }) => changes.length > 0 || checkpoint?.owner === undefined)
    .map(({ checkpoint, changes }) => ({ checkpoint, changes: changes.toReversed() }))
    .toReversed();
}

function rowsOf(entry: HistoryEntry, checkpoint: HistoryEntry | undefined): string[] {
  const { paths, changesGit, undone } = entry;
  const more = paths.length - MAX_PATHS_SHOWN;
  const details = [
    ...paths.slice(0, MAX_PATHS_SHOWN).map(escapeLine),
    ...(more > 0 ? [`and ${more} more`] : []),
    ...(changesGit ? ["(git)"] : []),
  ];
  const rows = [
    heading(entry, checkpoint?.owner) + (undone ? "  (undone)" : ""),
    ...details.map((row) => `    ${row}`),
  ];
  return checkpoint ? rows.map((row) => `  ${row}`) : rows;
}

/** The owner is named unless it is that of the task. */
function heading(
  { id, time, label, owner, kind, unconfirmed }: HistoryEntry,
  tasksOwner: string | undefined,
): string {
  if (kind === "gap") return `!  ${inLocalTime(time)}  gap, not recorded: ${escapeLine(label)}`;
  const maker =
    owner ?? (kind === "between" ? "you or another program" : tasksOwner && "the command line");
  const by =
    maker === undefined || maker === tasksOwner || unconfirmed ? "" : `  by ${escapeLine(maker)}`;
  const text = label.length > MAX_LABEL_LENGTH ? `${label.slice(0, MAX_LABEL_LENGTH)}…` : label;
  return `${id}  ${inLocalTime(time)}  ${escapeLine(text)}${by}`;
}

/** `toLocaleString` would add 10 ms of start-up. */
function inLocalTime(time: string): string {
  const date = new Date(time);
  const shifted = new Date(date.getTime() - date.getTimezoneOffset() * 60_000);
  // An entry that cannot be read has no time, for which this gives null.
  return (shifted.toJSON() as string | null)?.slice(0, 19).replace("T", " ") ?? "unknown";
}
