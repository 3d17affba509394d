import { gitRoleOf, repositoryOfObject } from "../git/git-paths.ts";
import { ignoreTest } from "../git/ignored.ts";
import { refsInUse } from "../git/later-work.ts";
import { otherWorktrees } from "../git/other-worktrees.ts";
import type { NetChange } from "../log/net-change.ts";
import { type Change, markedPath } from "../tree/change.ts";
import { nameOf } from "../tree/relative-path.ts";
import type { Tree } from "../tree/tree.ts";
import { walkBelow } from "../tree/walk-below.ts";
import { findAside } from "./aside.ts";
import { splitDatabases } from "./database-logs.ts";
import { openForWriting } from "./open-files.ts";
import { reverse } from "./reverse.ts";

export const WHY_LEFT = {
  noCopy: "there was no copy",
  ignored: "git ignores it, and it has changed since. A rewind with force restores it",
  open: "a running program has it open for writing. Stop that, and then redo and go back again. A database needs a rewind with force",
  notEmpty: "it holds a cache or someone else's files, and so it stays",
};

interface TakeBackPlan {
  changes: Change[];
  stamps: Map<string, string>;
  /** What stays as it is, and why. */
  left: Map<string, string>;
  worktrees: Set<string>;
  /** What refuses the whole. */
  blockers: Change[];
}

export async function planTakeBack(
  tree: Tree,
  net: NetChange,
  force: boolean,
): Promise<TakeBackPlan> {
  const left = new Map<string, string>();
  const worktrees = new Set<string>();
  const made = new Set(net.changes.filter(({ before }) => !before).map(({ path }) => path));
  const worktreeOf = force ? undefined : await otherWorktrees(tree, net.changes);

  const wanted = net.changes.filter(({ path, before }) => {
    const role = gitRoleOf(path);
    // An object may be all that is left of someone's commit, and a lock would stop their git.
    if (role === "object" && !before) return made.has(repositoryOfObject(path));
    if (role === "lock" && before) return false;
    const worktree = worktreeOf?.(path);
    if (worktree !== undefined) worktrees.add(worktree);
    return worktree === undefined;
  });
  // Later commands that are undone already have left their objects behind.
  const known = new Set(net.changes.map(({ path }) => path));
  const removedRepositories = [...made].filter((path) => nameOf(path) === ".git");
  const leftovers = new Set(
    removedRepositories
      .flatMap((folder) => Array.from(walkBelow(tree, folder), ({ path }) => path))
      .filter((path) => !known.has(path) && gitRoleOf(path) !== "other"),
  );
  for (const path of leftovers) wanted.push({ path, before: null, after: null });
  const overrides = (path: string): boolean =>
    force || leftovers.has(path) || gitRoleOf(path) === "index";
  const open = force ? new Set<string>() : openForWriting(tree, wanted);
  const shared = new Set([...net.shared, ...open]);
  let reversal = await reverse(tree, wanted, { overrides, shared });
  const databases = force ? [] : await splitDatabases(tree, reversal);
  for (const path of databases) shared.add(path);
  if (databases.length > 0) reversal = await reverse(tree, wanted, { overrides, shared });
  const { stamps, conflicts, keptFolders } = reversal;

  // What has no copy can come back only if it still exists: aside, or under another name.
  const leaving = new Set(
    reversal.changes.map(({ before }) => before?.kind === "uncopied" && before.id),
  );
  const changes = reversal.changes.filter((change) => {
    const { after } = change;
    const isLost = after?.kind === "uncopied" && !leaving.has(after.id) && !findAside(tree, after);
    if (isLost) left.set(markedPath(change), WHY_LEFT.noCopy);
    return !isLost;
  });

  const isIgnored = ignoreTest(tree.confinement);
  const blockers = force ? [] : await refsInUse(tree, wanted, net.content);
  for (const change of conflicts) {
    const role = gitRoleOf(change.path);
    if (role === undefined && open.has(change.path)) left.set(change.path, WHY_LEFT.open);
    else if (role === undefined && (await isIgnored(markedPath(change))))
      left.set(markedPath(change), WHY_LEFT.ignored);
    else if (role === undefined || role === "other") blockers.push(change);
  }
  blockers.push(
    ...wanted.filter(
      ({ path }) =>
        // Half of a repository would be no use, and one table holds the refs of every worktree.
        (removedRepositories.includes(path) && !force && keptFolders.includes(path)) ||
        (worktrees.size > 0 && path.endsWith(".git/reftable/tables.list")),
    ),
  );
  for (const folder of keptFolders) left.set(`${folder}/`, WHY_LEFT.notEmpty);
  return { changes, stamps, left, worktrees, blockers };
}
