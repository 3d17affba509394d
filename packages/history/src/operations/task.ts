import { type PathOptions, quote } from "@x/paths";
import { refusal } from "../error.ts";
import { gitRoleOf, pathsToShow } from "../git/git-paths.ts";
import type { EntrySummary } from "../log/entry-schema.ts";
import { type LogItem, newestFirst, type NumberedEntry, requireEntry } from "../log/log.ts";
import { type NetChange, netChange } from "../log/net-change.ts";
import { catchUp } from "../record/catch-up.ts";
import { hasBaseline } from "../state/state-folder.ts";
import { type Change, isSameState } from "../tree/change.ts";
import type { Project } from "../tree/project.ts";
import { orFail } from "../tree/restate.ts";
import type { Tree } from "../tree/tree.ts";

export interface TaskOptions extends PathOptions {
  /** A checkpoint's id. Default: the newest checkpoint that has a change after it. */
  to?: string | undefined;
  /** Limits that default to one owner's checkpoints. */
  owner?: string | undefined;
}

export interface Checkpoint {
  id: string;
  time: string;
  /** As the caller gave it. Escape it before it reaches a terminal. */
  label: string;
  /** Missing for one that covers every owner. */
  owner?: string;
}

/** All that has been done since one checkpoint. */
export interface Task {
  checkpoint: Checkpoint;
  /** The entries that count, which are its owner's. */
  entries: NumberedEntry[];
  net: NetChange;
  /** It has changed something that had no copy, and no rewind has said so yet. */
  hasLoss: boolean;
  /** The paths of `net` that changed between calls, while a job ran. */
  betweenCalls: string[];
  /** What history has no copy of now. */
  uncopied: string[];
}

/**
 * Brings history up to date, and finds the task that `options` name. Hold the lock.
 *
 * @param isWhole whether every change counts, whoever made it.
 */
export function findTask(
  project: Project,
  tree: Tree,
  { to, owner }: TaskOptions,
  isWhole: boolean,
): Promise<Task | undefined> {
  return orFail("reading history", async () => {
    const { uncopied } = hasBaseline(project)
      ? await catchUp(project, tree, { owner })
      : { uncopied: [] };
    const later: (LogItem & { entry?: NumberedEntry })[] = [];
    const load = (item: (typeof later)[number]): NumberedEntry =>
      (item.entry ??= requireEntry(project, item.number));
    let hasCheckpoint = false;
    // Nearly any test run changes a cache, so that must not keep a rewind from the task before.
    let ofCachesAlone: Task | undefined;
    for (const item of newestFirst(project)) {
      const { number, summary } = item;
      if (summary?.kind !== "checkpoint") {
        later.push(item);
        continue;
      }
      const isOthers = owner !== undefined && summary.owner !== owner;
      if (to === undefined ? isOthers : to !== String(number)) continue;
      hasCheckpoint = true;
      const isOpenToAll = summary.owner === undefined;
      const counts = (each: EntrySummary | undefined): boolean =>
        isWhole ||
        (isOpenToAll
          ? each?.kind !== "between" || each.owner !== undefined
          : each?.owner === summary.owner);
      // An undo is no change. The user's own edits are, to a checkpoint that the user made. And
      // force is also for what an undo has had to leave.
      const made = later.filter(
        (each) =>
          !each.summary?.undoes &&
          (isWhole || !each.isUndone) &&
          (isOpenToAll || counts(each.summary)),
      );
      if (to === undefined && made.length === 0) continue;

      const all = later.map(load);
      const net = netChange(all, ({ header }) => counts(header));
      const entries = all.filter(({ header }) => counts(header));
      const hasLoss =
        net.notRestorable.length > 0 &&
        made.some((each) => !each.isUndone && load(each).header.notRestorable.length > 0);
      const checkpoint = checkpointOf(number, summary);
      const task = {
        checkpoint,
        entries,
        net,
        hasLoss,
        uncopied,
        betweenCalls: byJobs(entries, net),
      };
      if (to !== undefined || hasLoss) return task;
      if (isStillThere(made.map(load), net)) return task;
      if (isOpenToAll && isStillThere(made.map(load), netChange(all))) return task;
      if (net.changes.length === 0 && net.changedCaches.length > 0) ofCachesAlone ??= task;
    }
    // To say that nothing has changed would be untrue, as after `forget`.
    if (to === undefined && !hasCheckpoint && later.length > 0)
      throw refusal(
        "NOTHING_TO_UNDO",
        "There is no checkpoint to go back to. Undo takes back one change at a time.",
      );
    if (to === undefined) return ofCachesAlone;
    throw refusal("NOTHING_TO_UNDO", `There is no checkpoint ${quote(String(to))}.`);
  });
}

/** Whether anything that these entries did has lasted. */
function isStillThere(entries: readonly NumberedEntry[], net: NetChange): boolean {
  const now = new Map(net.changes.map(({ path, after }) => [path, after]));
  const hasLasted = ({ path, after }: Change): boolean =>
    now.has(path) &&
    gitRoleOf(path) !== "object" &&
    // What has no copy stays as later tasks left it, even once they are undone.
    (after?.kind === "uncopied" || isSameState(now.get(path) ?? null, after));
  return entries.some(({ header }) => header.changes.some(hasLasted));
}

function checkpointOf(number: number, { time, label, owner }: EntrySummary): Checkpoint {
  return { id: String(number), time, label, ...(owner !== undefined && { owner }) };
}

function byJobs(entries: readonly NumberedEntry[], net: NetChange): string[] {
  const jobs = entries.filter(({ header }) => header.kind === "between" && header.call);
  const paths = new Set(jobs.flatMap(({ header }) => header.changes.map(({ path }) => path)));
  return pathsToShow(net.changes.filter(({ path }) => paths.has(path)));
}
