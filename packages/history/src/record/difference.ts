import { isPlaceholder } from "../git/placeholders.ts";
import { type Change, isSameState, markedPath, type PathState } from "../tree/change.ts";
import { ancestorsOf, byCodeUnit } from "../tree/relative-path.ts";
import type { Baseline, Known } from "./baseline.ts";

/** How the tree differed from the baseline. */
export interface Difference {
  changes: Change[];
  /** What changed although there was no copy of it. */
  notRestorable: string[];
  removedCaches: string[];
}

/** What a scan has changed in the baseline, but for whatever is at or below a `quiet` path. */
export function differenceOf(
  baseline: Baseline,
  quiet: Set<string>,
  altered: string[],
): Difference {
  const difference: Difference = { changes: [], notRestorable: altered, removedCaches: [] };
  if (quiet.has("")) return difference;
  const isQuiet = (path: string): boolean =>
    quiet.size > 0 && [path, ...ancestorsOf(path)].some((each) => quiet.has(each));
  const [left, arrived] = [new Set<string>(), new Set<string>()];
  for (const [path, old] of baseline.changed) {
    const [from, to] = [idIn(old), idIn(baseline.get(path))];
    if (from !== to && from) left.add(from);
    if (from !== to && to) arrived.add(to);
  }
  const hasMoved = (known: Known | undefined): boolean =>
    [left, arrived].every((ids) => ids.has(idIn(known) ?? ""));
  // A cache that has moved with its folder should move back with it.
  const sideOf = (known: Known | undefined): PathState =>
    known?.state.kind === "cache" && hasMoved(known)
      ? { kind: "uncopied", id: known.state.id, isFolder: true }
      : stateOf(known);

  for (const [path, old] of baseline.changed) {
    const now = baseline.get(path);
    if (isQuiet(path) && !hasMoved(now)) continue;
    if (old?.state.kind === "cache" && idIn(now) !== old.state.id && !hasMoved(old))
      difference.removedCaches.push(`${path}/`);
    const [before = null, after = null] = [sideOf(old), sideOf(now)].map((side) =>
      isPlaceholder(path, side) ? null : side,
    );
    const change = { path, before, after };
    if (isSameState(change.before, change.after)) continue;
    difference.changes.push(change);
    if (change.before?.kind === "uncopied" && !hasMoved(old))
      difference.notRestorable.push(markedPath(change));
  }
  difference.changes.sort((a, b) => byCodeUnit(a.path, b.path));
  difference.notRestorable = [...new Set(difference.notRestorable)].sort();
  return difference;
}

/** To history, a cache is as good as nothing. */
export function stateOf(known: Known | undefined): PathState {
  return known === undefined || known.state.kind === "cache" ? null : known.state;
}

function idIn(known: Known | undefined): string | undefined {
  return known && "id" in known.state ? known.state.id : undefined;
}
