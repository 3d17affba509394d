import path from "node:path";
import { emptySummary, type FolderSummary, joinName, type Summarizer } from "./folder-summary.ts";

/** A folder that is listed this often and is never there cannot be examined. */
const MAX_MISSES = 8;

/** The names of the subfolders to go into. */
type Descent = (summary: FolderSummary, folder: string) => string[];

/** All but secret folders, installed packages and git's own data. */
export function ownSubfolders({ folders }: FolderSummary): string[] {
  return folders.filter((name) => name !== "node_modules" && name !== ".git");
}

/** Visits each of `starts`, to which the caller may add on the way, and the folders below them. */
export function* walkFolders(
  summarize: Summarizer,
  starts: Iterable<string>,
  descent: Descent = ownSubfolders,
): Generator<[string, FolderSummary]> {
  const visited = new Set<string>();
  const misses = new Map<string, number>();
  for (const start of starts) {
    const pending = visited.has(start) ? [] : [start];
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
      for (const name of descent(summary, folder)) {
        const child = joinName(folder, name);
        if (!visited.has(child)) pending.push(child);
      }
    }
  }
}
