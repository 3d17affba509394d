import { quote } from "@x/paths";
import { refusal, refuseAll } from "../error.ts";
import { describeGit } from "../git/describe-git.ts";
import { gitRoleOf, isInGit, pathsToShow, repositoryOfObject } from "../git/git-paths.ts";
import { ignoreTest } from "../git/ignored.ts";
import { outdatedIndexes, refsInUse } from "../git/later-work.ts";
import { otherWorktrees } from "../git/other-worktrees.ts";
import { prunedCommits } from "../git/pruned-commits.ts";
import type { EntryFields } from "../log/entry-file.ts";
import type { NetChange } from "../log/net-change.ts";
import { type Change, type ContentSource, markedPath } from "../tree/change.ts";
import { hashContent } from "../tree/hash.ts";
import type { Project } from "../tree/project.ts";
import { nameOf } from "../tree/relative-path.ts";
import { changedMeanwhile, orFail } from "../tree/restate.ts";
import type { Tree } from "../tree/tree.ts";
import { walkBelow } from "../tree/walk-below.ts";
import { findAside, placesAside } from "./aside.ts";
import { commit } from "./commit.ts";
import { databasesInUse } from "./database-logs.ts";
import { openForWriting } from "./open-files.ts";
import { reverse } from "./reverse.ts";

/** What an undo, a rewind or a redo did. */
export interface Restored {
  /** What was put back or removed. A folder ends in "/". Git's own files are not listed. */
  paths: string[];
  /** What had changed, and had to be left as it is. */
  notRestored: string[];
  /** For each of those, a clause that says why. */
  whyNotRestored: Record<string, string>;
  /** The caches that had changed too. They stay as they are, and may need an install or a build. */
  changedCaches: string[];
  /** What had no copy, and where it was moved to. */
  movedAside: { path: string; to: string }[];
  /** What became of branches and commits, in sentences that are safe to print. */
  git: string[];
}

export interface TakeBack {
  entry: Omit<EntryFields, "changes">;
  /** Goes back whatever has happened since. What that replaces is kept. */
  force?: boolean | undefined;
  /** Completes a sentence that starts with a path which is in the way. */
  whyRefused: string;
  /** What the user can do then. */
  wayOn: string;
}

const WHY_LEFT = {
  noCopy: "there was no copy",
  ignored: "git ignores it, and it has changed since. A rewind with force restores it",
  open: "a running program has it open for writing. Stop that, and then redo and go back again",
  notEmpty: "it holds a cache or someone else's files, and so it stays",
};

/** Reverses a net change in one commit, or refuses whole. The caller holds the lock. */
export async function takeBack(
  project: Project,
  tree: Tree,
  net: NetChange,
  { entry, force = false, whyRefused, wayOn }: TakeBack,
): Promise<Restored> {
  const outdated = await orFail("the undo", () =>
    force || !changesIndex(net) ? new Set<string>() : outdatedIndexes(project, entry.undoes ?? []),
  );
  const rest = { ...net, changes: net.changes.filter(({ path }) => !outdated.has(path)) };
  const open = force ? new Set<string>() : openForWriting(tree, rest.changes);
  const { changes, stamps, left, worktrees, blockers } = await orFail("the undo", () =>
    planTakeBack(tree, rest, open, force),
  );
  refuseAll(
    blockers
      .filter(({ path }) => open.has(path))
      .map(({ path }) => refusal("STALE_BASE", `${quote(path)} is open in a running program.`)),
    "Stop that first, or what it writes from now on is lost.",
  );
  if (blockers.length > 0) {
    const inGit = blockers.filter(({ path }) => isInGit(path));
    const named = pathsToShow(blockers).map(quote);
    if (inGit.length > 0) named.push(nameInGit(inGit));
    refuseAll(
      named.map((name) => refusal("STALE_BASE", `${name} ${whyRefused}`)),
      wayOn,
    );
  }
  const pruned = force
    ? []
    : await orFail("the undo", () => prunedCommits(tree, changes, net.content));
  refuseAll(
    pruned.map((id) =>
      refusal(
        "STALE_BASE",
        `Git no longer has the commit ${id.slice(0, 7)}, which a ref would go back to.`,
      ),
    ),
    "A rewind with force, to a checkpoint from before it was pruned, brings it back.",
  );
  const git = await orFail("the undo", () =>
    describeGit(tree, changes, eitherSide(tree, net), "back"),
  );
  const movedAside = await orFail("the undo", () => placesAside(tree, changes));
  const { changedCaches } = net;
  await commit(project, tree, {
    ...entry,
    changedCaches,
    changes,
    stamps,
    oldContent: currentContent(tree),
    newContent: net.content,
  });
  const paths = pathsToShow(changes);
  const restored = new Set(paths);
  for (const name of worktrees)
    git.push(`What belongs to the worktree ${quote(name)} is left as it is.`);
  if (outdated.size > 0)
    git.push("Git's index is left as it is, since HEAD has moved or a merge has begun.");
  for (const path of net.notRestorable) left.set(path, WHY_LEFT.noCopy);
  const why = [...left].filter(([path]) => !isInGit(path) && !restored.has(path));
  const notRestored = why.map(([path]) => path).sort();
  return {
    paths,
    notRestored,
    whyNotRestored: Object.fromEntries(why),
    changedCaches,
    movedAside,
    git,
  };
}

/** Whether an index goes back depends on what others did, so history has to be up to date first. */
export function changesIndex({ changes }: NetChange): boolean {
  return changes.some(({ path }) => gitRoleOf(path) === "index");
}

interface TakeBackPlan {
  changes: Change[];
  stamps: Map<string, string>;
  /** What stays as it is, and why. */
  left: Map<string, string>;
  worktrees: Set<string>;
  /** What refuses the whole. */
  blockers: Change[];
}

/** A file that is `open` for writing counts as changed by someone else. */
async function planTakeBack(
  tree: Tree,
  net: NetChange,
  open: ReadonlySet<string>,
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
  const shared = new Set([...net.shared, ...open]);
  let reversal = await reverse(tree, wanted, { overrides, shared });
  const databases = force ? [] : await databasesInUse(tree, reversal.changes);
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
    if (role === undefined && (await isIgnored(markedPath(change))))
      left.set(markedPath(change), open.has(change.path) ? WHY_LEFT.open : WHY_LEFT.ignored);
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

function nameInGit(changes: Change[]): string {
  const branch = changes.map(({ path }) => /\/refs\/heads\/(.+)/.exec(path)?.[1]).find(Boolean);
  return branch === undefined ? "The git repository" : `The branch ${quote(branch)}`;
}

/** A reversal's `before` is on the disk now, and its `after` in history. */
function eitherSide(tree: Tree, net: NetChange): ContentSource {
  const saved = new Set(net.changes.map(({ before }) => before));
  return (state, path) =>
    (saved.has(state) || state.copy ? net.content : currentContent(tree))(state, path);
}

/** Reads each file again when it is saved, so that an undo of any size holds few at a time. */
export function currentContent(tree: Tree): ContentSource {
  return async ({ hash }, path) => {
    const { bytes } = await tree.read(path);
    if (hashContent(bytes) !== hash) throw changedMeanwhile(path);
    return bytes;
  };
}
