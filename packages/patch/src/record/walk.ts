import type { Stats } from "node:fs";
import { type Confinement, type Folder, OpenFile } from "@x/fs-confine/internal";
import { errnoCode } from "@x/paths";
import { isGone } from "../tree/tree.ts";
import { isIgnoredBy, type Surroundings } from "./ignore-rules.ts";
import { isOdd, isUntouched, type Seen, type Verdict } from "./snapshot.ts";

/** One folder as it is now. */
export interface Visit {
  folder: Folder;
  names: string[];
  oddNames: string[];
}

/**
 * Opens and lists a subfolder for `act`. A folder that is untouched has the names it had.
 *
 * @returns `undefined` if the folder is gone, or is closed to this user.
 */
export async function visitFolder<T>(
  {
    parent,
    name,
    stats,
    previous,
  }: { parent: Folder; name: string; stats: Stats; previous: Seen | undefined },
  act: (visit: Visit) => Promise<T>,
): Promise<T | undefined> {
  let folder: Folder | undefined;
  try {
    folder = parent.enter(name);
    const known = isUntouched(previous, stats) ? previous.inside : undefined;
    if (known)
      return await act({ folder, names: [...known.entries.keys()], oddNames: known.oddNames });
    const names = folder.fs.readdirSync(folder.at("."));
    return await act({
      folder,
      names: names.filter((each) => !isOdd(each)),
      oddNames: names.filter(isOdd),
    });
  } catch (error) {
    if (isOutOfReach(error)) return undefined;
    throw error;
  } finally {
    folder?.close();
  }
}

export function statIn(folder: Folder, name: string): Stats | undefined {
  return folder.fs.lstatSync(folder.at(name), MAY_BE_MISSING);
}

/** A link's target, unless it is gone or is not UTF-8. */
export function readLinkIn(folder: Folder, name: string): string | undefined {
  try {
    const target = folder.fs.readlinkSync(folder.at(name));
    return isOdd(target) ? undefined : target;
  } catch (error) {
    if (isOutOfReach(error)) return undefined;
    throw error;
  }
}

/** A file's bytes, unless it is gone, closed to this user or larger than `maxBytes`. */
export async function readFileIn(
  folder: Folder,
  name: string,
  maxBytes: number,
): Promise<Buffer | undefined> {
  let file: OpenFile | undefined;
  try {
    file = new OpenFile(folder, name, name);
    return file.stats.size > maxBytes ? undefined : await file.readAll();
  } catch (error) {
    if (isOutOfReach(error)) return undefined;
    throw error;
  } finally {
    file?.close();
  }
}

export function verdictOn(
  confinement: Confinement,
  { rules, isIgnored }: Surroundings,
  absPath: string,
  isFolder: boolean,
): Verdict {
  if (confinement.classOf(isFolder ? `${absPath}/` : absPath) !== "ordinary") return "sensitive";
  return isIgnored || isIgnoredBy(rules, absPath, isFolder) ? "ignored" : "ordinary";
}

/** Whether an error means only that one name cannot be recorded, and not that the scan failed. */
function isOutOfReach(error: unknown): boolean {
  const codes = ["EACCES", "EPERM", "EINVAL", "EISDIR", "ENAMETOOLONG", "SPECIAL_FILE"];
  return isGone(error) || codes.includes(errnoCode(error) ?? "");
}

const MAY_BE_MISSING = { throwIfNoEntry: false } as const;
