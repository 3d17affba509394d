import path from "node:path";
import { errnoError } from "@x/paths";
import { replaceFile, syncAfterChange } from "../atomic-write.ts";
import type { Confinement } from "../confinement.ts";
import type { Folder } from "../folder.ts";
import type { Destination } from "../locate.ts";
import { Pacer } from "../pacer.ts";
import { reach, type ReachOptions, type Spot, WRITE } from "../reach.ts";

export function writeFile(
  confinement: Confinement,
  given: string,
  content: string | Uint8Array,
): Promise<void> {
  const check = ({ wantsFolder }: Destination): void => {
    if (wantsFolder) throw errnoError("EISDIR");
  };
  return withParents(confinement, given, { ...WRITE, check }, (spot) =>
    replaceFile(spot, content, confinement.fileMode),
  );
}

export function mkdir(confinement: Confinement, given: string): Promise<void> {
  return withParents(confinement, given, WRITE, async ({ folder, name, stats }) => {
    if (stats && !stats.isDirectory()) throw errnoError("EEXIST");
    if (!stats && folder.make(name, confinement.dirMode)) await syncAfterChange(folder, given);
  });
}

/** Makes missing parents for `act`, and makes them durable. If it fails, they are removed again. */
async function withParents(
  confinement: Confinement,
  given: string,
  options: ReachOptions,
  act: (spot: Spot) => Promise<void>,
): Promise<void> {
  const made: string[] = [];
  const inParentOf = async (dir: string, use: (parent: Folder) => unknown): Promise<void> => {
    const parent = confinement.openFolder(path.dirname(dir));
    try {
      await use(parent);
    } finally {
      parent.close();
    }
  };
  try {
    await reach(confinement, given, { ...options, made }, async (spot) => {
      for (const dir of made) await inParentOf(dir, (parent) => parent.sync());
      await act(spot);
    });
  } catch (error) {
    const pacer = new Pacer();
    for (const dir of made.toReversed()) {
      if (pacer.isDue) await pacer.rest();
      const remove = (parent: Folder): void => parent.fs.rmdirSync(parent.at(path.basename(dir)));
      // One that is in use by now stays, and the first error is the one to report.
      await inParentOf(dir, remove).catch(() => {});
    }
    throw error;
  }
}
