import path from "node:path";
import type { Confinement } from "./confinement.ts";
import { refusal, toToolError } from "./errors.ts";
import { Pacer } from "./pacer.ts";
import { reach, type Spot, UNLINK } from "./reach.ts";
import { traverse, type Visit } from "./traverse.ts";

/** Reaches a name that is to be removed, moved or replaced, which no root may be. */
export function reachToDisplace(
  confinement: Confinement,
  given: string,
  act: (spot: Spot) => Promise<void>,
): Promise<void> {
  const check = ({ absPath }: { absPath: string }): void => spareRoots(confinement, given, absPath);
  return reach(confinement, given, { ...UNLINK, check }, act);
}

/** Gives a test that refuses an entry below `spot` which may not change, as given or as resolved. */
export function contentsJudge(confinement: Confinement, spot: Spot): (visit: Visit) => void {
  const places = new Set([spot.absPath, path.resolve(confinement.root, spot.given)]);
  return (visit) => {
    const given = shown(spot, visit);
    for (const place of places) {
      const absPath = path.join(place, visit.path);
      spareRoots(confinement, given, absPath);
      confinement.judge(given, absPath, "write");
    }
  };
}

/** Visits all that is in the folder at `spot`. A failure names the entry that it happened at. */
export async function forEachBelow(
  spot: Spot,
  onEntry: (visit: Visit) => void,
  onLeave: (visit: Visit) => void = () => {},
): Promise<void> {
  const onError = (visit: Visit, error: unknown): never => {
    throw toToolError(error, shown(spot, visit));
  };
  const attempt = (step: (visit: Visit) => void, visit: Visit): void => {
    try {
      step(visit);
    } catch (error) {
      onError(visit, error);
    }
  };
  const top = spot.folder.enter(spot.name);
  const pacer = new Pacer();
  try {
    for (const visit of traverse(top, { onLeave: (left) => attempt(onLeave, left), onError })) {
      attempt(onEntry, visit);
      if (pacer.isDue) await pacer.rest();
    }
  } finally {
    top.close();
  }
}

function spareRoots({ roots }: Confinement, given: string, absPath: string): void {
  if (!roots.includes(absPath)) return;
  throw refusal("IS_ROOT", given, "is the root, which cannot be removed or moved");
}

function shown(spot: Spot, visit: Visit): string {
  return path.posix.join(spot.given, visit.path);
}
