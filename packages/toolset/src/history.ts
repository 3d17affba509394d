// A toolset's undo, rewind, redo and diff, with their results in words.
import type { Root } from "@x/fs-confine";
import * as history from "@x/history";
import { escapeLine, quote } from "@x/paths";
import { listPaths } from "./list-paths.ts";
import type { ToolResult } from "./tool.ts";

/** `paths` are the files that it changed, or for a diff, that it shows. */
export interface HistoryResult extends ToolResult {
  paths: string[];
  /** For a diff, what became of branches and commits, if anything did. `text` says it too. */
  git?: string[];
}

export interface RewindOptions {
  /** A checkpoint's id. Default: this toolset's newest checkpoint that has a change after it. */
  to?: string | undefined;
  /** Goes to the checkpoint's exact state, whoever has changed what. `redo` takes that back too. */
  force?: boolean | undefined;
}

type WentBack = history.Restored & { recovery?: history.Recovery };

export async function undo(root: Root, options: history.RedoOptions): Promise<HistoryResult> {
  const undone = await history.undo(root, options);
  const isOthers = undone.owner !== undefined && undone.owner !== options.owner;
  const whose = isOthers
    ? [`That was the work of another task, ${escapeLine(undone.owner ?? "")}.`]
    : [];
  return describe(`Undid ${escapeLine(undone.label)}.`, undone, whose);
}

export async function redo(root: Root, options: history.RedoOptions): Promise<HistoryResult> {
  const redone = await history.redo(root, options);
  return describe(`Took back ${quote(redone.label)}.`, redone);
}

export async function rewind(root: Root, options: history.RewindOptions): Promise<HistoryResult> {
  const rewound = await history.rewind(root, options);
  const { id, label } = rewound.checkpoint;
  return describe(
    `Rewound to checkpoint ${id}, ${quote(label)}.`,
    rewound,
    ofJobs(rewound.betweenCalls),
  );
}

export async function diff(root: Root, options: history.TaskOptions): Promise<HistoryResult> {
  const {
    diff: text,
    paths,
    betweenCalls,
    notRestorable,
    changedCaches,
    git,
    recovery,
  } = await history.diff(root, options);
  const folders = paths.filter((path) => path.endsWith("/"));
  const notes = [
    ...ofRecovery(recovery),
    ...git,
    ...sentence("Folders that changed:", folders),
    ...ofJobs(betweenCalls),
    ...sentence("Changed, with no copy to compare:", notRestorable),
    ...sentence("Caches changed too, which a rewind would leave out of step:", changedCaches),
  ];
  const shown = text + notes.map((note) => `[${note}]\n`).join("");
  return { ok: true, text: shown || "Nothing has changed.", paths, ...(git.length > 0 && { git }) };
}

function describe(opening: string, outcome: WentBack, more: string[] = []): HistoryResult {
  const { paths, notRestored, whyNotRestored, changedCaches, movedAside, git, recovery } = outcome;
  const sentences = [
    ...ofRecovery(recovery),
    opening,
    ...(paths.length > 0 || git.length === 0 ? [`Changed ${listPaths(paths) || "nothing"}.`] : []),
    ...git,
    ...more,
    ...[...new Set(Object.values(whyNotRestored))].map(
      (why) =>
        `Could not restore ${listPaths(notRestored.filter((path) => whyNotRestored[path] === why))}: ${why}.`,
    ),
    ...sentence(
      "Caches are not restored, so install or build again where they are out of step:",
      changedCaches,
    ),
    ...movedAside.map(
      ({ path, to }) => `${escapeLine(path)} had no copy, and was moved to ${escapeLine(to)}.`,
    ),
  ];
  return { ok: true, text: sentences.join(" "), paths };
}

function ofJobs(paths: string[]): string[] {
  return sentence("Changed between calls, by a job or by the user:", paths);
}

function ofRecovery(recovery: history.Recovery | undefined): string[] {
  return recovery ? [history.describeRecovery(recovery)] : [];
}

function sentence(opening: string, paths: string[]): string[] {
  return paths.length > 0 ? [`${opening} ${listPaths(paths)}.`] : [];
}
