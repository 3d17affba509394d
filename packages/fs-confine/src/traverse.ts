import { isGone } from "./errors.ts";
import type { Folder } from "./folder.ts";
import { type Entry, Listing } from "./listing.ts";

export interface Visit {
  /** The open folder that holds the entry. It is good until the next step. */
  folder: Folder;
  entry: Entry;
  /** The entry's path below the top, with "/" between names. */
  path: string;
}

export interface TraverseHooks {
  /** Whether to go into a folder. Asked after the folder itself was yielded. Default: yes. */
  shouldEnter?: (visit: Visit) => boolean;
  /** Called once everything in a folder has been yielded. */
  onLeave?: (visit: Visit) => void;
  /** Called for a folder that cannot be listed. The traversal goes on unless this throws. */
  onError: (visit: Visit, error: unknown) => void;
}

interface Level {
  folder: Folder;
  listing: Listing;
  /** How this level was reached. The top has none. */
  via?: Visit;
}

/**
 * Yields everything below `top`, parents first, and follows no link. It holds two descriptors for
 * each level of depth, and nothing else. The caller still owns `top`.
 */
export function* traverse(top: Folder, hooks: TraverseHooks): Generator<Visit, void> {
  const levels: Level[] = [{ folder: top, listing: new Listing(top) }];
  try {
    for (let level = levels.at(-1); level; level = levels.at(-1)) {
      const entry = level.listing.next();
      if (!entry) {
        levels.pop();
        close(level);
        if (level.via) hooks.onLeave?.(level.via);
        continue;
      }
      const path = level.via ? `${level.via.path}/${entry.name}` : entry.name;
      const visit = { folder: level.folder, entry, path };
      yield visit;
      if (entry.kind !== "directory" || hooks.shouldEnter?.(visit) === false) continue;
      try {
        levels.push(descend(visit));
      } catch (error) {
        if (!isGone(error)) hooks.onError(visit, error);
      }
    }
  } finally {
    for (const level of levels) close(level);
  }
}

function descend(via: Visit): Level {
  const folder = via.folder.enter(via.entry.rawName);
  try {
    return { folder, listing: new Listing(folder), via };
  } catch (error) {
    folder.close();
    throw error;
  }
}

function close({ folder, listing, via }: Level): void {
  listing.close();
  if (via) folder.close();
}
