import { type Change, type ContentSource, isSameState, type PathState } from "../tree/change.ts";
import type { EntryHeader } from "./entry-file.ts";
import type { EntryBody } from "./entry-schema.ts";
import type { NumberedEntry } from "./log.ts";

/** What several entries come to, as if they were one. */
export interface NetChange extends EntryBody {
  /** Paths that an entry which does not count has changed as well. */
  shared: Set<string>;
  /** The bytes of either side, where any of the entries has them. */
  content: ContentSource;
}

/** Adds up the entries that `counts` picks. The others can only make a path `shared`. */
export function netChange(
  entries: readonly NumberedEntry[],
  counts: (entry: NumberedEntry) => boolean = () => true,
): NetChange {
  const own = new Map<string, Change>();
  const atStart = new Map<string, PathState>();
  const interrupted = new Set<string>();
  /** New content that someone else has taken back, as `git stash` does, and may bring again. */
  const putAway = new Map<string, Change>();
  /**
   * Where the owner has wiped out someone else's edit, as `git stash` and `git reset --hard` do, and
   * in which entry. The file looks untouched, but their version is the one to go back to.
   */
  const wipedBy = new Map<string, number>();
  const forget = (path: string): void => {
    for (const each of [own, interrupted, wipedBy]) each.delete(path);
  };
  const notRestorable = new Set<string>();
  const sources = new Map<string, ContentSource>();
  // A redo makes it as if its undo or rewind had not happened. Were it a change like any other, all
  // that a forced rewind took from someone else would count as the owner's once it was back.
  const redone = new Set(entries.map(redoneBy));
  const beforeUndo = new Map<string, { change: Change | undefined; isInterrupted: boolean }>();
  const inOrder = entries.toSorted((a, b) => positionOf(a) - positionOf(b));

  for (const entry of inOrder) {
    const isOwn = counts(entry);
    if (isOwn) for (const path of entry.header.notRestorable) notRestorable.add(path);
    for (const { path, before, after } of entry.header.changes) {
      if (before?.kind === "file")
        sources.set(before.hash, (_, shown) => entry.content(before, shown));
      if (!atStart.has(path)) atStart.set(path, before);
      const earlier = own.get(path);
      if (redone.has(entry.number))
        beforeUndo.set(`${entry.number} ${path}`, {
          change: earlier,
          isInterrupted: interrupted.has(path),
        });
      const start = atStart.get(path) ?? null;
      const isBack = isSameState(start, after);
      const from = earlier ? earlier.before : before;
      const isBroken = interrupted.has(path) || (earlier && !isSameState(earlier.after, before));
      // A file that came and went in the owner's own calls, as an editor's swap file may, is no loss.
      const heldOthers = isBroken ? start !== null : !isSameState(start, from);
      if (isOwn && isBack && heldOthers && !entry.header.undoes && !wipedBy.has(path))
        wipedBy.set(path, entry.number);
      const returned = beforeUndo.get(`${redoneBy(entry)} ${path}`);
      if (returned) {
        if (returned.change) own.set(path, returned.change);
        else own.delete(path);
        if (returned.isInterrupted) interrupted.add(path);
        else interrupted.delete(path);
      } else if (isBack && !(isOwn && wipedBy.has(path))) {
        // It is back as it was, so nothing that happened to it before matters.
        if (earlier?.after && !isOwn && !interrupted.has(path)) putAway.set(path, earlier);
        forget(path);
      } else if (isOwn) {
        if (isBroken) interrupted.add(path);
        own.set(path, { path, before: from, after });
      } else if (wipedBy.has(path) && [start, from].some((each) => isSameState(each, before))) {
        // They have gone on from a version that holds nothing of the owner's.
        forget(path);
      } else {
        const stashed = putAway.get(path);
        if (stashed && !earlier && isSameState(stashed.after, after)) own.set(path, stashed);
      }
    }
    // A forced rewind takes a wipe back without touching its file.
    const undone = new Set(redone.has(entry.number) ? [] : entry.header.undoes);
    for (const [path, number] of undone.size > 0 ? wipedBy : [])
      if (undone.has(number)) forget(path);
  }
  const changes = [...own.values()].filter(
    ({ path, before, after }) => interrupted.has(path) || !isSameState(before, after),
  );
  const isShared = ({ path, before }: Change): boolean =>
    interrupted.has(path) || !(wipedBy.has(path) || isSameState(atStart.get(path) ?? null, before));
  const [first] = inOrder;
  return {
    changes,
    shared: new Set(changes.filter(isShared).map(({ path }) => path)),
    // What came and went is as it was at the start.
    notRestorable: [...notRestorable].filter((marked) => {
      const path = marked.replace(/\/$/, "");
      return atStart.get(path) !== null || own.has(path);
    }),
    changedCaches: [
      ...new Set(inOrder.filter(counts).flatMap(({ header }) => header.changedCaches)),
    ].sort(),
    content: (state, path) =>
      ((state.copy ? undefined : sources.get(state.hash)) ?? first?.content)?.(state, path) ??
      Buffer.alloc(0),
  };
}

/** Such an entry only lets a diff or a rewind name those caches. */
export function isOfCachesAlone({ kind, changes, notRestorable }: EntryHeader): boolean {
  return kind === "between" && changes.length + notRestorable.length === 0;
}

function redoneBy({ header }: NumberedEntry): number | undefined {
  return header.kind === "redo" ? header.undoes?.[0] : undefined;
}

function positionOf({ number, header }: NumberedEntry): number {
  return header.precedes === undefined ? number : header.precedes - 0.5;
}
