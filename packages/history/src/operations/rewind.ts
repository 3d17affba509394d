import type { Root } from "@x/fs-confine";
import { quote } from "@x/paths";
import { type Restored, takeBack } from "../commit/take-back.ts";
import { refusal } from "../error.ts";
import { openRecordings, stopJob } from "../record/open-recordings.ts";
import { STATE_NAME } from "../state/state-folder.ts";
import { openProject, type Project } from "../tree/project.ts";
import { orFail } from "../tree/restate.ts";
import type { Tree } from "../tree/tree.ts";
import { type RecoveryNote, whenRecovered } from "./recover.ts";
import { type Checkpoint, findTask, type Task, type TaskOptions } from "./task.ts";
import { requireSettled } from "./unsettled.ts";

export interface RewindOptions extends TaskOptions {
  /** Goes to the checkpoint's exact state, whoever has changed what. What that replaces is kept. */
  force?: boolean | undefined;
}

export interface RewindResult extends Restored, RecoveryNote {
  checkpoint: Checkpoint;
  /** Those of `paths` that had changed between calls, while a job ran. */
  betweenCalls: string[];
}

/**
 * Stops the jobs of a checkpoint's owner, and takes back all that this owner has changed since, in
 * one commit. If someone else has changed one of those files too, it refuses with STALE_BASE.
 */
export async function rewind(
  root: string | Root,
  options: RewindOptions = {},
): Promise<RewindResult> {
  const project = openProject(root, options);
  const { force = false } = options;
  const first = await whenRecovered(project, async (tree) => {
    const task = await findTask(project, tree, options, force);
    if (task === undefined)
      throw refusal("NOTHING_TO_UNDO", "Nothing has changed since a checkpoint.");
    const { id, owner } = task.checkpoint;
    const open = await orFail(STATE_NAME, () => openRecordings(project));
    const jobs = open.filter((each) => each.isJob && (owner === undefined || each.owner === owner));
    return jobs.length > 0 ? { jobs, id } : goBack(project, tree, task, force);
  });
  if (!("jobs" in first)) return first;
  // A job's host needs the lock to record its end.
  await Promise.all(first.jobs.map((job) => stopJob(project, job)));
  const second = await whenRecovered(project, async (tree) =>
    goBack(
      project,
      tree,
      (await findTask(project, tree, { ...options, to: first.id }, force)) as Task,
      force,
    ),
  );
  return first.recovery ? { ...second, recovery: first.recovery } : second;
}

async function goBack(
  project: Project,
  tree: Tree,
  task: Task,
  force: boolean,
): Promise<RewindResult> {
  const { checkpoint, entries, net, hasLoss, betweenCalls, uncopied } = task;
  const { id, label, owner } = checkpoint;
  if (net.changes.length === 0 && !hasLoss) {
    const caches = net.changedCaches.slice(0, 10).map(quote).join(", ");
    const sentences = [
      `There is nothing to take back since checkpoint ${id}.`,
      ...(caches ? [`Caches are not restored: ${caches}.`] : []),
      ...(force ? [] : ["What changed between calls goes back only with force."]),
    ];
    throw refusal("NOTHING_TO_UNDO", sentences.join(" "));
  }
  if (!force) await orFail(STATE_NAME, () => requireSettled(project, entries));
  const restored = await takeBack(project, tree, net, {
    entry: {
      kind: "rewind",
      label: `rewind to ${id}: ${label}`,
      owner,
      undoes: entries.map(({ number }) => number),
    },
    force,
    uncopied,
    whyRefused: `was also changed by someone else since checkpoint ${id}, ${quote(label.slice(0, 60))}.`,
    wayOn:
      "Undo takes back one change at a time. With force, their change goes back too, and redo returns it.",
  });
  return { checkpoint, betweenCalls, ...restored };
}
