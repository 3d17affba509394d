import { pathsToShow } from "../git/git-paths.ts";
import { newestFirst, requireEntry } from "../log/log.ts";
import { isOfCachesAlone, netChange } from "../log/net-change.ts";
import { type Change, markedPath } from "../tree/change.ts";
import type { Project } from "../tree/project.ts";
import { byCodeUnit } from "../tree/relative-path.ts";
import { orFail } from "../tree/restate.ts";
import type { Tree } from "../tree/tree.ts";
import { catchUp } from "./catch-up.ts";
import { closeRecording, type OpenRecording } from "./open-recordings.ts";
import { type Review, setAside, type SetAside } from "./set-aside.ts";

export interface Recorded {
  /** The history entry. There is none if nothing changed. */
  id: string | undefined;
  /** What changed and can be undone. A folder ends in "/". Git's own files are not listed. */
  paths: string[];
  /** What changed although it had no copy, being too large. */
  notRestorable: string[];
  /** What it has made that is too large to copy. No later change to that can be undone. */
  uncopied: string[];
  /** The caches that are gone. Undo does not bring them back. */
  removedCaches: string[];
  /** The folders that a sandboxed command had closed to their owner, and that are open again. */
  reopened: string[];
  /** The protected paths that a sandboxed command had made, and that have been taken back. */
  setAside: SetAside[];
}

/** Ends a recording, whether its own host or a later process does so. Hold the lock. */
export function finishRecording(
  project: Project,
  tree: Tree,
  recording: OpenRecording,
  review?: Review,
): Promise<Recorded> {
  return orFail("recording the project", async () => {
    const caughtUp = await catchUp(project, tree, {
      finishing: recording,
      reopens: recording.setsAside !== "none",
      skip: () => recording.closedGit,
    });
    const parts = [...newestFirst(project, recording.since)]
      .filter(({ summary }) => summary?.call?.token === recording.token)
      .map(({ number }) => requireEntry(project, number));
    const { changes, notRestorable } = netChange(parts);
    changes.sort((a, b) => byCodeUnit(a.path, b.path));
    const takenBack = recording.isJob
      ? caughtUp.setAside
      : await setAside(project, tree, recording, changes, review);
    closeRecording(project, recording.token);
    const gone = new Set(takenBack.map(({ path }) => path));
    return {
      id: parts.find(({ header }) => !isOfCachesAlone(header))?.number.toString(),
      paths: pathsToShow(changes).filter((path) => !gone.has(path)),
      notRestorable,
      uncopied: newlyUncopied(changes),
      removedCaches: caughtUp.removedCaches,
      reopened: caughtUp.reopened,
      setAside: takenBack,
    };
  });
}

function newlyUncopied(changes: readonly Change[]): string[] {
  const moved = new Set(changes.map(({ before }) => before?.kind === "uncopied" && before.id));
  return changes
    .filter(({ after }) => after?.kind === "uncopied" && !moved.has(after.id))
    .map(markedPath);
}
