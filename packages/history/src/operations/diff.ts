import type { Root } from "@x/fs-confine";
import { diffChanges } from "../diff/diff-changes.ts";
import { describeGit } from "../git/describe-git.ts";
import { pathsToShow } from "../git/git-paths.ts";
import { openProject } from "../tree/project.ts";
import { orFail } from "../tree/restate.ts";
import { type RecoveryNote, whenRecovered } from "./recover.ts";
import { type Checkpoint, findTask, type TaskOptions } from "./task.ts";

export interface DiffResult extends RecoveryNote {
  /** There is none if nothing has changed since any. */
  checkpoint: Checkpoint | undefined;
  /** A git diff, without the content of any secret. Escape it for a terminal. */
  diff: string;
  /** A folder ends in "/". Git's own files are not listed. */
  paths: string[];
  /** Those of `paths` that changed between calls, while a job ran. */
  betweenCalls: string[];
  /** What changed although it had no copy. */
  notRestorable: string[];
  /** The caches that were seen to change. A rewind leaves them as they are. */
  changedCaches: string[];
  /** What became of branches and commits, in sentences that are safe to print. */
  git: string[];
}

/** What a checkpoint's owner has changed since, as one diff. */
export async function diff(root: string | Root, options: TaskOptions = {}): Promise<DiffResult> {
  const project = openProject(root, options);
  return whenRecovered(project, async (tree) => {
    const task = await findTask(project, tree, options, false);
    if (task === undefined)
      return {
        checkpoint: undefined,
        diff: "",
        paths: [],
        betweenCalls: [],
        notRestorable: [],
        changedCaches: [],
        git: [],
      };
    const { checkpoint, betweenCalls, net } = task;
    return orFail("the diff", async () => ({
      checkpoint,
      diff: await diffChanges(tree, net),
      paths: pathsToShow(net.changes),
      betweenCalls,
      notRestorable: net.notRestorable,
      changedCaches: net.changedCaches,
      git: await describeGit(tree, net.changes, net.content, "forward"),
    }));
  });
}
