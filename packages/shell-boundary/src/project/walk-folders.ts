import path from "node:path";
import { emptySummary, type FolderSummary, joinName, type Summarizer } from "./folder-summary.ts";

/** A folder that is listed this often and is never there cannot be examined. */
const MAX_MISSES = 8;

/** Visits `start` and the folders below it, other than installed packages and git's own data. */
export function* ownFolders(
  summarize: Summarizer,
  start: string,
): Generator<[string, FolderSummary]> {
  const pending = [start];
  const visited = new Set<string>();
  const misses = new Map<string, number>();
  for (let folder = pending.pop(); folder !== undefined; folder = pending.pop()) {
    const summary = summarize(folder);
    yield [folder, summary];
    if (!summary.isMissing) visited.add(folder);
    else if (folder !== start) {
      // It was renamed, or its parent was locked, since that was listed. A second look shows which.
      const count = (misses.get(folder) ?? 0) + 1;
      misses.set(folder, count);
      if (count <= MAX_MISSES) pending.push(path.dirname(folder));
      else yield [path.dirname(folder), { ...emptySummary(), isOpaque: true }];
    }
    for (const name of summary.folders) {
      const child = joinName(folder, name);
      if (name !== "node_modules" && name !== ".git" && !visited.has(child)) pending.push(child);
    }
  }
}
