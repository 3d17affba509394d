import { pathBelow } from "@x/paths";
import type { Mount } from "@x/sandbox";
import { removedWorktree } from "../policy/host-needs.ts";
import type { Verdict } from "../policy/judge.ts";
import type { ProjectContext } from "../project/project.ts";
import { withInnerGitFolders } from "../project/repository.ts";
import { cleanUp } from "./clean-up.ts";
import { takeBaseline } from "./disarm.ts";
import { findGitFolders, gitFoldersAmong, isInAny } from "./find-git-folders.ts";
import { watchIndex } from "./indexed-secrets.ts";
import { findLeftovers, removeStaleLocks } from "./leftovers.ts";
import {
  foldersToOpen,
  innerFolders,
  lfsMounts,
  readOnlyMounts,
  writableMounts,
} from "./mounts.ts";
import { openWatch } from "./open-watches.ts";
import { holdPlaceholders, removePlaceholders } from "./placeholders.ts";
import { credentialCovers } from "./shown-settings.ts";

/** What keeps one sandboxed command from turning a git folder against the user. */
export interface GitGuard {
  /** They go over the read-only mount that every `.git` has. */
  mounts: Mount[];
  /** Call it once, when all of the command's processes have ended. It gives notes. */
  finish: () => Promise<string[]>;
}

export interface GuardTerms {
  isJob: boolean;
  /** What the command cannot change, whatever else holds. */
  readOnlyPaths: readonly string[];
  /** Every `.git` that it can read, in other checkouts too. */
  dotGits: string[];
}

/** Opens git folders for a line that writes git, and watches them all for any line that may write. */
export async function guardGit(
  project: ProjectContext,
  verdict: Verdict,
  { isJob, readOnlyPaths, dotGits }: GuardTerms,
): Promise<GitGuard> {
  // A line that only reads can make no repository, so it needs no search of its own.
  const found = verdict.readOnly ? gitFoldersAmong(project, dotGits) : findGitFolders(project);
  const opened = (verdict.writesGit && !isJob ? foldersToOpen(project, verdict, found) : []).filter(
    (folder) => !isInAny(readOnlyPaths, folder),
  );
  const unopened = found.outermost.filter((folder) => !opened.includes(folder));
  const covers = await credentialCovers(project, [...new Set([...found.outermost, ...dotGits])]);
  const lfs = lfsMounts(unopened.flatMap(withInnerGitFolders));
  const fixed = [...readOnlyMounts(project), ...lfs];
  if (verdict.readOnly) return { mounts: [...fixed, ...covers], finish: async () => [] };

  const removed = (opened.length > 0 ? verdict.steps : [])
    .flatMap(({ git }) => removedWorktree(project, git) ?? [])
    .map((workTree) => `${workTree}/.git`);
  const inner = opened.map((folder) => ({
    folder,
    ...innerFolders(project, folder, found, removed),
  }));
  const own = inner.flatMap((each) => each.own);
  // Another root may share this git folder. If its host died, it left placeholders and maybe a lock.
  if (await removePlaceholders(project, own)) removeStaleLocks(findLeftovers(opened));
  const closed = unopened.filter((folder) => !isExempt(project, folder));
  const foreign = inner.flatMap((each) => each.foreign);
  const baseline = takeBaseline(project, found, [...closed, ...foreign]);
  const leftovers = findLeftovers(found.outermost.filter((folder) => !closed.includes(folder)));
  const checkIndex = opened.length > 0 ? watchIndex(project) : undefined;
  const releasePlaceholders = await holdPlaceholders(project, own);
  const writable = inner.flatMap((each) => writableMounts(each.folder, each));
  // What changes in a folder of hooks that is mounted read-only is the user's doing.
  baseline.closed.push(
    ...own
      .map((folder) => `${folder}/hooks`)
      .filter((hooks) => writable.some(({ path }) => path === hooks)),
  );
  const watch = { baseline, leftovers, opened: own };
  const closeWatch = await openWatch(project.stateFolder, watch);

  return {
    mounts: [
      // Those that the survey does not reach, among installed packages, are closed here.
      ...closed.map((folder): Mount => ({ kind: "read-only", path: folder })),
      ...fixed,
      ...writable,
      ...lfsMounts(foreign),
      ...covers,
    ],
    async finish() {
      await releasePlaceholders();
      const notes = cleanUp(project, watch);
      closeWatch();
      checkIndex?.();
      return notes;
    },
  };
}

/** With `exemptPaths`, a host can make a `.git` as writable as any other folder. */
function isExempt({ root, classify }: ProjectContext, folder: string): boolean {
  const relative = pathBelow(root, folder);
  return relative !== undefined && classify(`${relative}/`) === "ordinary";
}
