import path from "node:path";
import { pathBelow } from "@x/paths";
import type { Confinement } from "../confinement.ts";
import { ToolError, toToolError } from "../errors.ts";
import type { EntryKind } from "../listing.ts";
import { Pacer } from "../pacer.ts";
import { reach, READ } from "../reach.ts";
import { traverse } from "../traverse.ts";

export interface WalkEntry {
  /** Relative to the root, with "/" between names. */
  path: string;
  kind: EntryKind;
}

export interface WalkOptions {
  /** Whether to go into a folder. It is asked after the folder's own entry was yielded. */
  shouldEnter?: (path: string) => boolean;
  /** Takes the error for a folder that cannot be listed, and lets the walk go on past it. */
  onError?: (error: ToolError) => void;
}

export async function* walk(
  confinement: Confinement,
  given: string,
  { shouldEnter, onError }: WalkOptions,
): AsyncGenerator<WalkEntry, void> {
  const { top, absPath } = await reach(confinement, given, READ, (spot) => ({
    top: spot.folder.enter(spot.name),
    absPath: spot.absPath,
  }));
  const { root } = confinement;
  const start =
    pathBelow(root, path.resolve(root, given)) ??
    path.relative(root, absPath).replaceAll(path.sep, "/");
  const prefix = start === "" ? "" : `${start}/`;
  const places = [...new Set([absPath, path.resolve(root, given)])];
  const isSecret = (below: string): boolean =>
    places.some((place) => confinement.classOf(path.join(place, below, "/")) === "secret");
  const pacer = new Pacer();
  try {
    const visits = traverse(top, {
      shouldEnter: (visit) => !isSecret(visit.path) && shouldEnter?.(prefix + visit.path) !== false,
      onError: (visit, cause) => {
        const error = toToolError(cause, prefix + visit.path);
        if (!onError || !(error instanceof ToolError)) throw error;
        onError(error);
      },
    });
    for (const visit of visits) {
      yield { path: prefix + visit.path, kind: visit.entry.kind };
      if (pacer.isDue) await pacer.rest();
    }
  } catch (error) {
    throw toToolError(error, given);
  } finally {
    top.close();
  }
}
