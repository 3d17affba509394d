// A write through a hard link changes the file under all of its names, and pnpm and uv link a
// project's packages to the user's own store. So such a file gets an inode of its own first.
import fs, { type Stats } from "node:fs";
import { discard, isGone, Pacer, stageFile, tempName } from "@x/fs-confine/internal";
import { errnoCode } from "@x/paths";
import { stampOf } from "../tree/change.ts";
import { isAtOrBelow, parentOf } from "../tree/relative-path.ts";
import type { Tree } from "../tree/tree.ts";
import { walkBelow } from "../tree/walk-below.ts";
import type { Baseline } from "./baseline.ts";
import { topOf } from "./cache-changes.ts";

interface Linked {
  path: string;
  /** The cache that it lies in. */
  cache: string | undefined;
  ino: number;
  links: number;
  size: number;
}

/** Past this many in one cache, the whole cache is read-only. */
const MAX_LINKED_IN_CACHE = 50;

/**
 * Gives its own inode to each file that has more names than the project holds.
 *
 * @returns what stays linked, and so must not be written.
 */
export async function splitHardLinks(
  tree: Tree,
  baseline: Baseline,
  { skipped, roomBytes }: { skipped: readonly string[]; roomBytes: number },
): Promise<string[]> {
  const found: Linked[] = [];
  const searched = new Map<string, string[]>();
  const stillLinked: string[] = [];
  const pacer = new Pacer();
  for (const [path, { state, links = 0, searched: last }] of baseline.unusual) {
    const [ino, size] = baseline.stampOf(path);
    if (state.kind === "file" && !skipped.some((top) => isAtOrBelow(path, top)))
      found.push({ path, cache: undefined, ino, links, size });
    if (state.kind !== "cache") continue;
    if (last?.top === topOf(tree, path)) stillLinked.push(...last.linked);
    else searched.set(path, []);
  }
  for (const cache of searched.keys()) {
    for (const { path, stats } of walkBelow(tree, cache)) {
      if (pacer.isDue) await pacer.rest();
      if (stats.isFile() && stats.nlink > 1 && couldBeWritten(stats))
        found.push({ path, cache, ino: stats.ino, links: stats.nlink, size: stats.size });
    }
  }

  const namesHeld = new Map<number, number>();
  for (const { ino } of found) namesHeld.set(ino, (namesHeld.get(ino) ?? 0) + 1);
  const unfinished = new Set<string | undefined>();
  for (const { path, cache, ino, links, size } of found) {
    if ((namesHeld.get(ino) ?? 0) >= links) continue;
    if (pacer.isDue) await pacer.rest();
    const isSmall = size <= baseline.scope.maxFileBytes;
    if (isSmall && size <= roomBytes && (await split(tree, path))) roomBytes -= size;
    else {
      (searched.get(cache ?? "") ?? stillLinked).push(path);
      if (isSmall) unfinished.add(cache);
    }
  }

  for (const [cache, paths] of searched) {
    const linked = paths.length > MAX_LINKED_IN_CACHE ? [cache] : paths;
    const known = baseline.get(cache);
    stillLinked.push(...linked);
    if (known?.state.kind !== "cache") continue;
    // A split may have changed the top, which is no change of the command's.
    const top = topOf(tree, cache);
    const done = unfinished.has(cache) ? undefined : { top, linked };
    baseline.set(
      cache,
      { ...known, state: { ...known.state, top }, searched: done },
      baseline.stampOf(cache),
    );
  }
  return stillLinked;
}

/** Its owner can always change its mode. */
function couldBeWritten({ uid, mode }: Stats): boolean {
  return uid === process.geteuid?.() || (mode & 0o022) !== 0;
}

/** Puts a copy in the file's place, and says whether no link is left there. */
async function split(tree: Tree, path: string): Promise<boolean> {
  const temp = tempName();
  try {
    return await tree.withFile(path, (file) =>
      tree.inFolder(parentOf(path), async (folder) => {
        const { stats } = file;
        // The content is safe in the store or under its other name, so this waits for no disk.
        await stageFile(folder, temp, file.isSmall ? file.readSmall() : file.chunks(), stats, {
          isDurable: false,
        });
        try {
          // Build tools and Python take a new time for a new content.
          fs.lutimesSync(folder.at(temp), stats.atimeMs / 1000, stats.mtimeMs / 1000);
          if (stampOf(tree.stat(path)) !== stampOf(stats)) return false;
          tree.at(path, (at) => fs.renameSync(folder.at(temp), at));
          return true;
        } finally {
          if (fs.existsSync(folder.at(temp))) discard(folder, temp);
        }
      }),
    );
  } catch (error) {
    if (errnoCode(error) === undefined && !isGone(error)) throw error;
    return isGone(error);
  }
}
