import fs from "node:fs";
import path from "node:path";
import { attempt } from "@x/paths/internal";
import { holds } from "./mount.ts";
import { TEMP_FOLDERS, type View } from "./view.ts";

/** Linux's flag to take hold of a file without opening it, which for a device or FIFO has effects. */
const O_PATH = 0o10000000;

/**
 * Opens a regular file in the sandbox's own `/tmp`, if there is one at that path. Commands control
 * the links there, so it is the open file that is judged, and not its name.
 */
export function openScratchFile(view: View, file: string): fs.ReadStream | undefined {
  const place = path.isAbsolute(file) ? view.scratchPath(path.resolve(file)) : undefined;
  const handle = place === undefined ? undefined : attempt(() => fs.openSync(place, O_PATH));
  if (handle === undefined) return undefined;
  try {
    const held = `/proc/self/fd/${handle}`;
    const real = fs.readlinkSync(held);
    const isInside = TEMP_FOLDERS.some((folder) => holds(view.scratch + folder, real));
    if (!isInside || !fs.fstatSync(handle).isFile()) return undefined;
    return fs.createReadStream("", { fd: fs.openSync(held, "r") });
  } finally {
    fs.closeSync(handle);
  }
}
