import type { Stats } from "node:fs";
import path from "node:path";
import { errnoError } from "@x/paths";
import type { Confinement, Intent } from "./confinement.ts";
import { refusal, toToolError, TreeChanged } from "./errors.ts";
import type { Folder } from "./folder.ts";
import type { Destination } from "./locate.ts";

/** One for the bet that there is no link, and a few for a tree that is really changing. */
const ATTEMPTS = 5;

/** One name in an open folder, and what is there now. */
export interface Spot extends Destination {
  /** The caller's spelling, for messages. */
  given: string;
  folder: Folder;
  /** "." when the path is a root. */
  name: string;
  stats: Stats | undefined;
}

export interface ReachOptions extends Intent {
  /** Makes missing parents, and lists them here. */
  made?: string[];
  /** A last look at the destination, before any parent is made. */
  check?: (destination: Destination) => void;
}

/**
 * The walker behind every operation: judges a path, reaches its folder without passing a link, and
 * lets `act` work there. If the tree changes in between, it starts again.
 */
export async function reach<T>(
  confinement: Confinement,
  given: string,
  options: ReachOptions,
  act: (spot: Spot) => T | Promise<T>,
): Promise<T> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    let folder: Folder | undefined;
    try {
      const destination =
        attempt === 0
          ? confinement.locateHopefully(given, options)
          : confinement.locate(given, options);
      options.check?.(destination);
      const { absPath, wantsFolder } = destination;
      const isRoot = confinement.outermostRoot(absPath) === absPath;
      const name = isRoot ? "." : path.basename(absPath);
      folder = confinement.openFolder(isRoot ? absPath : path.dirname(absPath), options.made);

      const stats = confinement.fs.lstatSync(folder.at(name), { throwIfNoEntry: false });
      if (options.follow && stats?.isSymbolicLink()) continue;
      if (wantsFolder && stats && !stats.isDirectory()) throw errnoError("ENOTDIR");
      const result = act({ absPath, wantsFolder, given, folder, name, stats });
      // Awaiting a plain value would keep one folder open for each call in a `Promise.all`.
      return result instanceof Promise ? await result : result;
    } catch (error) {
      if (!(error instanceof TreeChanged)) throw toToolError(error, given);
    } finally {
      folder?.close();
    }
  }
  throw refusal("TREE_CHANGED", given, "kept changing while it was being opened. Try again");
}

/** What is at the spot, which must be something. */
export function existing({ stats }: Spot): Stats {
  if (!stats) throw errnoError("ENOENT");
  return stats;
}

export const READ: Intent = { access: "read", follow: true };
export const WRITE: Intent = { access: "write", follow: true };
export const UNLINK: Intent = { access: "write", follow: false };
