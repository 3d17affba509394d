import path from "node:path";
import { errnoError } from "@x/paths";
import type { Confinement } from "../confinement.ts";
import { refusal, toToolError } from "../errors.ts";
import { Pacer } from "../pacer.ts";
import { existing, reach, type ReachOptions, type Spot, UNLINK } from "../reach.ts";
import { traverse, type Visit } from "../traverse.ts";

export function remove(confinement: Confinement, given: string, recursive: boolean): Promise<void> {
  const { fs } = confinement;
  return reach(confinement, given, sparingRoots(confinement, given), async (spot) => {
    const target = spot.folder.at(spot.name);
    if (!existing(spot).isDirectory()) return fs.unlinkSync(target);
    if (recursive) {
      // Judge everything first, so that a refusal leaves the folder whole.
      const judge = (visit: Visit): void => judgeBelow(confinement, spot, visit);
      await forEachBelow(spot, judge);
      await forEachBelow(
        spot,
        (visit) => {
          judge(visit);
          if (visit.entry.kind !== "directory") fs.unlinkSync(visit.folder.at(visit.entry.rawName));
        },
        ({ folder, entry }) => fs.rmdirSync(folder.at(entry.rawName)),
      );
    }
    fs.rmdirSync(target);
  });
}

export function rename(confinement: Confinement, from: string, to: string): Promise<void> {
  return reach(confinement, from, sparingRoots(confinement, from), (source) => {
    const isFolder = existing(source).isDirectory();
    return reach(confinement, to, sparingRoots(confinement, to), async (target) => {
      if (target.wantsFolder && !isFolder) throw errnoError("ENOTDIR");
      if (isFolder) {
        // Moving a folder moves all that is in it: out of a rule's reach, or into a protected place.
        await forEachBelow(source, (visit) => {
          judgeBelow(confinement, source, visit);
          judgeBelow(confinement, target, visit);
        });
      }
      // Both names find one file when only the encoding of an accent is to change.
      const respelled = path.basename(to);
      const isRespelling =
        target.absPath === source.absPath && respelled.normalize() === target.name.normalize();
      const name = isRespelling ? respelled : target.name;
      const { fs, options } = confinement;
      const [oldName, newName] = [source.folder.at(source.name), target.folder.at(name)];
      if (!options.fs || !source.stats?.isSymbolicLink()) return fs.renameSync(oldName, newName);
      // memfs would move the link's target, which may lie outside, so make the link anew.
      if (oldName === newName) return;
      if (target.stats) fs.unlinkSync(newName);
      fs.symlinkSync(fs.readlinkSync(oldName), newName);
      fs.unlinkSync(oldName);
    });
  });
}

function sparingRoots(confinement: Confinement, given: string): ReachOptions {
  return {
    ...UNLINK,
    check: ({ absPath }) => {
      if (!confinement.roots.includes(absPath)) return;
      throw refusal("IS_ROOT", given, "is the root, which cannot be removed or moved");
    },
  };
}

function judgeBelow(confinement: Confinement, spot: Spot, visit: Visit): void {
  const shown = path.posix.join(spot.given, visit.path);
  confinement.judge(shown, path.join(spot.absPath, visit.path), "write");
}

async function forEachBelow(
  spot: Spot,
  onEntry: (visit: Visit) => void,
  onLeave: (visit: Visit) => void = () => {},
): Promise<void> {
  const onError = (visit: Visit, error: unknown): never => {
    throw toToolError(error, path.posix.join(spot.given, visit.path));
  };
  const top = spot.folder.enter(spot.name);
  const pacer = new Pacer();
  try {
    for (const visit of traverse(top, { onLeave, onError })) {
      onEntry(visit);
      if (pacer.isDue) await pacer.rest();
    }
  } finally {
    top.close();
  }
}
