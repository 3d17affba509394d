import fs from "node:fs";
import { attempt } from "@x/paths/internal";

/** Linux's O_PATH, which opens a folder that may not be readable. Node has no name for it. */
const O_PATH = 0o10000000;

/**
 * Acts in a real folder that a command could write. `act` gets a path to it that no job can swap for
 * a link, and its owner's full rights, which the command may have taken away. Nothing happens if
 * the folder is not there.
 */
export function inFolder<Result>(
  folder: string | Buffer,
  act: (anchor: string) => Result,
): Result | undefined {
  return anchored(folder, (anchor, mode) => {
    if ((mode & 0o700) === 0o700) return act(anchor);
    attempt(() => fs.chmodSync(anchor, mode | 0o700));
    try {
      return act(anchor);
    } finally {
      attempt(() => fs.chmodSync(anchor, mode));
    }
  });
}

function anchored<Result>(
  folder: string | Buffer,
  act: (anchor: string, mode: number) => Result,
): Result | undefined {
  const handle = attempt(() => fs.openSync(folder, O_PATH | fs.constants.O_DIRECTORY));
  if (handle === undefined) return undefined;
  try {
    const anchor = `/proc/self/fd/${handle}`;
    const isSame = fs.readlinkSync(anchor, "buffer").equals(Buffer.from(folder));
    return isSame ? act(anchor, fs.fstatSync(handle).mode) : undefined;
  } finally {
    fs.closeSync(handle);
  }
}

/** Gives a folder's owner back the rights that a command took away, for good. */
export function restoreAccess(folder: string): void {
  if (attempt(() => fs.accessSync(folder, fs.constants.R_OK | fs.constants.X_OK) ?? true)) return;
  anchored(folder, (anchor, mode) => attempt(() => fs.chmodSync(anchor, mode | 0o700)));
}

/** Renames an entry of an anchored folder to a name that git passes by, and replaces nothing. */
export function renameAside(anchor: string, name: string): string {
  for (let count = 1; ; count++) {
    const aside = `${anchor}/${name}.set-aside${count === 1 ? "" : `-${count}`}`;
    if (fs.lstatSync(aside, { throwIfNoEntry: false }) !== undefined) continue;
    fs.renameSync(`${anchor}/${name}`, aside);
    return aside;
  }
}
