// A cache is too large to look through, so a few folders at its top stand for all of it.
import { childOf, nameOf } from "../tree/relative-path.ts";
import type { Tree } from "../tree/tree.ts";
import { orNothing } from "../tree/unreachable.ts";
import type { Baseline } from "./baseline.ts";
import type { Difference } from "./difference.ts";

/** The caches that the last scan found new or gone, or whose top has changed. Each ends in "/". */
export function changedCaches(tree: Tree, baseline: Baseline, found: Difference): string[] {
  const changed = [...found.removedCaches];
  for (const [path, known] of Array.from(baseline.unusual)) {
    const { state } = known;
    if (state.kind !== "cache") continue;
    const old = (baseline.changed.has(path) ? baseline.changed.get(path) : known)?.state;
    const top = isSelfChecking(path) ? undefined : topOf(tree, path);
    if (top !== state.top)
      baseline.set(path, { ...known, state: { ...state, top } }, baseline.stampOf(path));
    const hasChanged = old?.kind === "cache" ? (old.top ?? top) !== top : old?.kind !== "uncopied";
    if (hasChanged) changed.push(`${path}/`);
  }
  if (changed.length === 0) return [];
  // One that has moved with its folder is among the changes, and moves back.
  const moved = new Set(
    found.changes
      .filter(({ before, after }) => [before, after].some((side) => side?.kind === "uncopied"))
      .map(({ path }) => `${path}/`),
  );
  return [...new Set(changed)].filter(
    (path) => !moved.has(path) && !isSelfChecking(path.slice(0, -1)),
  );
}

/** Python checks each of these files against its source, so they are never out of step. */
function isSelfChecking(cache: string): boolean {
  return nameOf(cache) === "__pycache__";
}

/** Differs after an install: these are the folders in which package managers put a package. */
export function topOf(tree: Tree, cache: string): string {
  return (
    orNothing(() => {
      const folders = tree.stat(`${cache}/pyvenv.cfg`)
        ? tree.list(`${cache}/lib`).map((python) => `${cache}/lib/${python}/site-packages`)
        : tree
            .list(cache)
            .filter((name) => /^(?:@|\.(?:pnpm|bun|store)$)/.test(name))
            .map((name) => childOf(cache, name));
      return [cache, ...folders].map((folder) => tree.stat(folder)?.ctimeMs).join();
    }) ?? ""
  );
}
