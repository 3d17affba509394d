import type { Root } from "@x/fs-confine";
import { type PathOptions, quote } from "@x/paths";
import { dependsOnOthers } from "../commit/spare-others.ts";
import { type Restored, takeBack } from "../commit/take-back.ts";
import { refusal } from "../error.ts";
import type { LogEntryKind } from "../log/entry-schema.ts";
import { type LogItem, newestFirst, requireEntry } from "../log/log.ts";
import { netChange } from "../log/net-change.ts";
import { catchUp } from "../record/catch-up.ts";
import { hasBaseline, STATE_NAME } from "../state/state-folder.ts";
import { openProject, type Project } from "../tree/project.ts";
import { orFail } from "../tree/restate.ts";
import { type RecoveryNote, whenRecovered } from "./recover.ts";
import { requireSettled } from "./unsettled.ts";

export interface RedoOptions extends PathOptions {
  /** Passes over the work of every other owner. */
  owner?: string | undefined;
  /** A checkpoint's id. With it, `owner` passes over only what others have done since then. */
  since?: string | undefined;
}

export interface UndoOptions extends RedoOptions {
  /** Default: the newest patch or command that is not undone. */
  id?: string | undefined;
}

export interface UndoResult extends Restored, RecoveryNote {
  /** The entry that was taken back. */
  id: string;
  label: string;
  /** The toolset or conversation whose entry it was, if any. */
  owner?: string;
}

/**
 * Takes back one history entry, whole or not at all. If one of its files has changed since, it
 * refuses with STALE_BASE. The undo enters history too, so what it replaces is kept.
 */
export async function undo(root: string | Root, options: UndoOptions = {}): Promise<UndoResult> {
  const { id } = options;
  return takeBackNewest(openProject(root, options), {
    // An entry that cannot be read is picked too, so that no older one is undone by surprise.
    picks: (item) =>
      id === undefined
        ? isInEffect(item, ["patch", "command", undefined]) && !isOthers(item, options)
        : String(item.number) === id,
    isById: id !== undefined,
    whenNone:
      id === undefined
        ? "There is nothing to undo."
        : `Entry ${quote(String(id))} is not in the history.`,
  });
}

/** Takes back the newest undo or rewind that is still in effect. */
export async function redo(root: string | Root, options: RedoOptions = {}): Promise<UndoResult> {
  return takeBackNewest(openProject(root, options), {
    picks: (item) => isInEffect(item, ["undo", "rewind"]) && !isOthers(item, options),
    whenNone: "There is nothing to redo.",
  });
}

function isInEffect({ summary, isUndone }: LogItem, kinds: (LogEntryKind | undefined)[]): boolean {
  return !isUndone && kinds.includes(summary?.kind);
}

/** An undo or a rewind is as old as the work that it took back. */
function isOthers({ number, summary }: LogItem, { owner, since = "0" }: RedoOptions): boolean {
  if (owner === undefined || (summary?.owner ?? owner) === owner) return false;
  return (summary?.undoes ?? [number]).every((each) => each > Number(since));
}

interface Choice {
  picks: (item: LogItem) => boolean;
  isById?: boolean;
  whenNone: string;
}

function takeBackNewest(project: Project, choice: Choice): Promise<UndoResult> {
  return whenRecovered(project, async (tree) => {
    const parts = await orFail(STATE_NAME, () =>
      choose(project, choice).map((number) => requireEntry(project, number)),
    );
    const [newest] = parts;
    if (newest === undefined) throw refusal("NOTHING_TO_UNDO", choice.whenNone);
    if (!choice.isById) await orFail(STATE_NAME, () => requireSettled(project, parts));
    const { label, owner, kind } = newest.header;
    const reverseKind = kind === "undo" || kind === "rewind" ? "redo" : "undo";
    const net = netChange(parts);
    const { uncopied } = await orFail("recording the project", async () =>
      hasBaseline(project) && dependsOnOthers(tree, net)
        ? catchUp(project, tree)
        : { uncopied: [] },
    );
    const restored = await takeBack(project, tree, net, {
      entry: {
        kind: reverseKind,
        label: `${reverseKind}: ${label.replace(/^(?:undo|redo): /, "")}`,
        owner,
        undoes: parts.map(({ number }) => number),
      },
      uncopied,
      wayOn:
        reverseKind === "undo"
          ? "A rewind with force goes back anyway, and redo returns what it replaces."
          : "Undo that change first. The history lists it with its id.",
      whyRefused: `has changed since ${quote(label.slice(0, 200))}, and undoing would lose that.`,
    });
    return { id: String(newest.number), label, ...(owner !== undefined && { owner }), ...restored };
  });
}

/** The entry that is picked, with the other parts of its command. Newest first. */
function choose(project: Project, { picks }: Choice): number[] {
  const passed: LogItem[] = [];
  let picked: LogItem | undefined;
  for (const item of newestFirst(project)) {
    if (picked === undefined && picks(item)) picked = item;
    passed.push(item);
    const since = picked?.summary?.kind === "command" ? picked.summary.call?.since : undefined;
    if (picked && item.number <= (since ?? picked.number) + 1) break;
  }
  if (picked === undefined) return [];
  const { number, summary, isUndone } = picked;
  if (isUndone) throw refusal("NOTHING_TO_UNDO", `Entry "${number}" is undone already.`);
  if (summary?.kind === "checkpoint")
    throw refusal("NOTHING_TO_UNDO", `"${number}" is a checkpoint. Rewind to go back to it.`);
  const token = summary?.kind === "command" ? summary.call?.token : undefined;
  return passed
    .filter(
      (item) => item === picked || (token && item.summary?.call?.token === token && !item.isUndone),
    )
    .map((item) => item.number);
}
