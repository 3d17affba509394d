import type { Stats } from "node:fs";
import { inTurn } from "../tree/batch.ts";
import {
  type Change,
  hasSameContent,
  idOf,
  isFolder,
  isReplacedAtOnce,
  isSameState,
  modeBits,
  modeOf,
  type PathState,
  stampOf,
  uncopiedState,
} from "../tree/change.ts";
import { hashFile } from "../tree/hash.ts";
import { provideParents, survivorsIn } from "../tree/parents.ts";
import { ancestorsOf, byCodeUnit } from "../tree/relative-path.ts";
import { restate } from "../tree/restate.ts";
import { MAX_FILE_BYTES, type Tree } from "../tree/tree.ts";
import { isOpen, OWNER_ACCESS } from "./writer.ts";

/** How to take changes back, given what is on disk now. */
export interface Reversal {
  changes: Change[];
  stamps: Map<string, string>;
  /** The original changes that cannot be taken back without losing someone's later work. */
  conflicts: Change[];
  /** New folders that stay, because something else has been put in them. */
  keptFolders: string[];
  /** Every path has reached its new state, or has been changed again since. */
  isComplete: boolean;
}

export interface ReverseOptions {
  /** Paths that go back whatever is there now. */
  overrides?: (path: string) => boolean;
  /** Paths that are known to hold someone else's work, however they look. */
  shared?: ReadonlySet<string>;
}

/** Works out the reverse of `made`, for an undo or a rollback. It writes nothing. */
export async function reverse(
  tree: Tree,
  made: readonly Change[],
  { overrides = () => false, shared }: ReverseOptions = {},
): Promise<Reversal> {
  const sorted = made.toSorted((a, b) => byCodeUnit(a.path, b.path));
  const changes = new Map<string, Change>();
  const reversal = {
    stamps: new Map<string, string>(),
    conflicts: [] as Change[],
    keptFolders: [] as string[],
  };
  let isComplete = true;
  /** Uncopied folders move as one, so what is in them is no part of the tree. */
  const sealed = new Set<string>();
  tree.expect(made.map(({ path }) => path));

  await inTurn(sorted, async (change) => {
    const { path, before } = change;
    const isSealed = sealed.size > 0 && [...ancestorsOf(path)].some((above) => sealed.has(above));
    const isOverridden = overrides(path);
    const now = isSealed ? { state: null, stamp: "" } : await lookAgain(tree, change, isOverridden);
    if (now?.state?.kind === "uncopied") sealed.add(path);
    let standing = now ? standingOf(change, now.state) : "foreign";
    if (standing !== "old" && shared?.has(path)) standing = "foreign";
    isComplete &&= standing === "new" || standing === "foreign";
    if (!now || (standing === "foreign" && !isOverridden)) reversal.conflicts.push(change);
    else if (isOverridden ? !isSameState(now.state, before) : standing !== "old") {
      changes.set(path, { path, before: now.state, after: before });
      if (!isSealed) reversal.stamps.set(path, now.stamp);
    }
  });
  await inTurn(sorted.toReversed(), (change) => {
    const { path } = change;
    const { before, after = null } = changes.get(path) ?? {};
    if (!isFolder(before) || isFolder(after)) return;
    if (survivorsIn(tree, changes, path).length === 0) return;
    changes.delete(path);
    if (after === null) reversal.keptFolders.push(path);
    else if (!overrides(path)) reversal.conflicts.push(change);
    else {
      for (const other of changes.keys()) if (other.startsWith(`${path}/`)) changes.delete(other);
      changes.set(path, { path, before: uncopiedState(tree.stat(path) as Stats), after });
    }
  });
  await inTurn(sorted, (change) => {
    if (!changes.get(change.path)?.after) return;
    if (provideParents(tree, changes, change.path, tree.confinement.dirMode) === undefined) return;
    changes.delete(change.path);
    reversal.conflicts.push(change);
  });
  return {
    ...reversal,
    changes: [...changes.values(), ...closedParents(tree, changes)],
    isComplete,
  };
}

/** Folders that their owner may not write in. As changes to themselves, they are opened for the while. */
function closedParents(tree: Tree, changes: ReadonlyMap<string, Change>): Change[] {
  const seen = new Set<string>();
  const closed: Change[] = [];
  for (const changed of changes.keys()) {
    for (const path of ancestorsOf(changed)) {
      if (changes.has(path) || seen.has(path)) break;
      seen.add(path);
      const stats = tree.stat(path);
      if (!stats?.isDirectory() || isOpen(stats.mode)) break;
      const state = { kind: "folder", mode: modeBits(stats.mode) } as const;
      closed.push({ path, before: state, after: state });
    }
  }
  return closed;
}

/** Gives `undefined` where it cannot even look. What it cannot or need not read counts as uncopied. */
async function lookAgain(
  tree: Tree,
  change: Change,
  isOverridden: boolean,
): Promise<{ state: PathState; stamp: string } | undefined> {
  let stats: Stats | undefined;
  try {
    stats = tree.stat(change.path);
    return {
      state: stats ? await stateOnDisk(tree, change, stats, isOverridden) : null,
      stamp: stampOf(stats),
    };
  } catch (error) {
    const problem = restate(error, change.path);
    if (problem.code === "APPLY_FAILED") throw problem;
    return stats && { state: uncopiedState(stats), stamp: stampOf(stats) };
  }
}

async function stateOnDisk(
  tree: Tree,
  { path, before, after }: Change,
  stats: Stats,
  isOverridden: boolean,
): Promise<PathState> {
  const sides = [after, before];
  const isUncopied = sides.some((side) => side?.kind === "uncopied" && side.id === idOf(stats));
  const { uid, gid } = stats;
  const mode = modeBits(stats.mode);
  if (isUncopied) return uncopiedState(stats);
  if (stats.isDirectory()) return { kind: "folder", mode };
  if (stats.isSymbolicLink()) return { kind: "link", target: tree.readLink(path) };
  const files = sides.filter((side) => side?.kind === "file");
  const isWorthReading =
    files.some(({ size }) => size === stats.size) || (isOverridden && stats.size <= MAX_FILE_BYTES);
  if (!stats.isFile() || !isWorthReading) return uncopiedState(stats);
  const { hash, size } = await tree.withFile(path, hashFile);
  const copy = files.find((side) => side.hash === hash)?.copy;
  return { kind: "file", hash, size, mode, uid, gid, copy };
}

function standingOf(
  { before, after }: Change,
  now: PathState,
): "old" | "new" | "halfway" | "foreign" {
  if (isSameState(now, after)) return "new";
  if (isSameState(now, before)) return "old";
  if (isFolder(now)) {
    const isBeingFilled = [before, after].some(
      (side) => isFolder(side) && now.mode === (side.mode | OWNER_ACCESS),
    );
    if (isBeingFilled) return "halfway";
    if (isFolder(before)) return isFolder(after) ? "foreign" : "old";
    return isFolder(after) ? "new" : "foreign";
  }
  if (now === null) {
    const hasGap = !isReplacedAtOnce(before, after) && !(isFolder(before) && isFolder(after));
    return hasGap ? "halfway" : "foreign";
  }
  // Not every file system keeps the mode that it is given, nor every user the set-id bits.
  const permissions = (state: PathState): number => (modeOf(state) ?? 0) & 0o777;
  const hasOwnMode =
    before?.kind !== "file" || [before, after].map(permissions).includes(permissions(now));
  if (hasSameContent(now, after) && hasOwnMode) return "new";
  return hasSameContent(now, before) ? "old" : "foreign";
}
