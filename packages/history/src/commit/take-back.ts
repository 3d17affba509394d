import { quote } from "@x/paths";
import { refusal, refuseAll } from "../error.ts";
import { describeGit } from "../git/describe-git.ts";
import { isInGit, pathsToShow } from "../git/git-paths.ts";
import type { EntryFields } from "../log/entry-file.ts";
import type { NetChange } from "../log/net-change.ts";
import { type Change, type ContentSource } from "../tree/change.ts";
import { hashContent } from "../tree/hash.ts";
import type { Project } from "../tree/project.ts";
import { changedMeanwhile, orFail } from "../tree/restate.ts";
import type { Tree } from "../tree/tree.ts";
import { placesAside } from "./aside.ts";
import { commit } from "./commit.ts";
import { planTakeBack, WHY_LEFT } from "./plan-take-back.ts";
import { sparingOthers, withoutPruned } from "./spare-others.ts";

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
  /** What history has no copy of, as of now. */
  uncopied: readonly string[];
  /** Completes a sentence that starts with a path which is in the way. */
  whyRefused: string;
  /** What the user can do then. */
  wayOn: string;
}

/** Reverses a net change in one commit, or refuses whole. The caller holds the lock. */
export async function takeBack(
  project: Project,
  tree: Tree,
  all: NetChange,
  { entry, force = false, uncopied, whyRefused, wayOn }: TakeBack,
): Promise<Restored> {
  const { net, notes } = force
    ? { net: all, notes: [] as string[] }
    : await orFail("the undo", () =>
        sparingOthers(project, tree, all, entry.undoes ?? [], uncopied),
      );
  const {
    changes: planned,
    stamps,
    left,
    worktrees,
    blockers,
  } = await orFail("the undo", () => planTakeBack(tree, net, force));
  if (blockers.length > 0) {
    const inGit = blockers.filter(({ path }) => isInGit(path));
    const named = pathsToShow(blockers).map(quote);
    if (inGit.length > 0) named.push(nameInGit(inGit));
    refuseAll(
      named.map((name) => refusal("STALE_BASE", `${name} ${whyRefused}`)),
      wayOn,
    );
  }
  const changes = force
    ? planned
    : await orFail("the undo", () => withoutPruned(tree, planned, net.content));
  if (changes.length < planned.length)
    notes.push("Git's index is left as it is, since git has pruned files that the old one names.");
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
  git.push(...notes);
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
